import { useState, type ReactNode } from 'react';
import { addressOf, type Board } from '../../../domain/scores/settings.ts';
import type { Profile } from '../../../domain/scores/views/players.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { Button } from '../../controls/Button.tsx';
import { Stack } from '../../controls/Layout.tsx';
import { lengthOf } from '../../controls/lengthOf.ts';
import { Loading } from '../../controls/Loading.tsx';
import { NeedsServer } from '../../controls/HallNotice.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { playerAddress, scoresAddress } from '../../routes.ts';
import { useIsShared, useMessages, usePreferences } from '../../services.ts';
import { useView } from '../../useView.ts';
import { DeskNews } from '../../sharing/DeskNews.tsx';
import { HallLinks } from '../HallLinks.tsx';
import { NewBoardDialog } from '../NewBoardDialog.tsx';
import { SetupOffer } from '../settings/SetupPage.tsx';
import { UndoBar } from '../UndoBar.tsx';
import { useOwnPlayer } from '../useOwnPlayer.ts';
import { boardName, colourOf, valueText } from '../wording.ts';
import styles from './FrontPage.module.css';
import { LeagueDialog } from './LeagueDialog.tsx';
import { LeagueList } from './LeagueList.tsx';

/** The whole hall at a glance. It takes the same few watches, however many boards there are. */
export function FrontPage({ hall }: { hall: HallView }): ReactNode {
  const { scores, leagues: text } = useMessages();
  const [dialog, setDialog] = useState<'league' | 'board'>();
  const close = (): void => setDialog(undefined);
  const isSharedDesk = useIsShared() && hall.role === 'attendant';
  const player = useOwnPlayer();
  const own = useView(player ? { view: 'profile', player } : undefined).value;

  return (
    <NeedsServer>
      <SetupOffer hall={hall} />
      <PageHeading title={hall.name ?? text.hall} lit={colourOf()}>
        <HallLinks hall={hall} />
      </PageHeading>
      <div className={styles.tools}>
        {hall.isOwner && (
          <>
            <Button icon="plus" onClick={() => setDialog('board')}>
              {scores.newBoard.open}
            </Button>
            <Button icon="trophy" onClick={() => setDialog('league')}>
              {text.newLeague}
            </Button>
          </>
        )}
        {isSharedDesk && <UndoBar />}
      </div>
      {isSharedDesk && <DeskNews hall={hall} />}
      <You player={player} />
      <LeagueList when="current" today={hall.today} own={own} />
      <Boards hall={hall} own={own} />
      <LeagueList when="past" today={hall.today} own={own} />
      {dialog === 'league' && <LeagueDialog hall={hall} onClose={close} />}
      {dialog === 'board' && <NewBoardDialog onClose={close} />}
    </NeedsServer>
  );
}

function You({ player }: { player: string | undefined }): ReactNode {
  const { scores, leagues: text } = useMessages();
  const { playerName, choose } = usePreferences();
  if (!playerName) return null;

  const name = <bdi translate="no">{playerName}</bdi>;
  return (
    <div className={styles.you}>
      <p>
        {text.you}: <b>{player ? <a href={playerAddress(player)}>{name}</a> : name}</b>
      </p>
      <Button look="quiet" disabled={false} onClick={() => choose({ playerName: '' })}>
        {scores.notYou}
      </Button>
    </div>
  );
}

function Boards({ hall, own }: { hall: HallView; own: Profile | null | undefined }): ReactNode {
  const words = useMessages();
  const text = words.leagues;
  const { value: leaders, problem } = useView({ view: 'leaders' });
  if (!leaders && !problem) return <Loading />;

  function tile(board: Board): ReactNode {
    // In an outage the leaders may be unknown, and the tiles still lead to their forms.
    const { leader, players = 0 } = leaders?.find((each) => each.board.id === board.id) ?? {};
    const place = own?.places.find((each) => each.board.id === board.id);
    const value = leader && valueText(board.rule, leader.value, words);
    return (
      <li key={board.id} className={`always-dark ${styles.board}`} style={colourOf(board)}>
        <a href={scoresAddress(addressOf(board))}>
          <bdi>{boardName(board, words)}</bdi>
        </a>
        {value && <b style={lengthOf(value)}>{value}</b>}
        <p className="muted">
          {leader ? <bdi translate="no">{leader.name}</bdi> : leaders && text.noLeader}
        </p>
        {place && <p className={styles.own}>{text.ownPlace(place.rank, players)}</p>}
      </li>
    );
  }

  const groups = [
    [words.scores.boardList, hall.boards.filter(({ kind }) => kind === 'named')],
    [text.hallBoards, hall.boards.filter(({ kind }) => kind !== 'named')],
  ] as const;
  return groups.map(
    ([title, boards]) =>
      boards.length > 0 && (
        <Stack key={title}>
          <h2>{title}</h2>
          <ul className={styles.boards} aria-label={title}>
            {boards.map(tile)}
          </ul>
        </Stack>
      ),
  );
}
