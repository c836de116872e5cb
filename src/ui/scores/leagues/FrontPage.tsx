import { useState, type ReactNode } from 'react';
import { addressOf, byMachinesFirst } from '../../../domain/scores/settings.ts';
import type { PlaceOnBoard } from '../../../domain/scores/views/players.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { createChangesStore } from '../../../state/scores/changes.ts';
import { Button } from '../../controls/Button.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { NeedsServer } from '../../controls/HallNotice.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { playerAddress, scoresAddress } from '../../routes.ts';
import { useIsShared, useMessages, usePreferences, useServices } from '../../services.ts';
import { useView } from '../../useView.ts';
import { DeskNews } from '../../sharing/DeskNews.tsx';
import { HallLinks } from '../HallLinks.tsx';
import { UndoBar } from '../UndoBar.tsx';
import { useOwnPlayer } from '../useOwnPlayer.ts';
import { boardName, valueText } from '../wording.ts';
import styles from './FrontPage.module.css';
import { LeagueDialog } from './LeagueDialog.tsx';
import { LeagueList } from './LeagueList.tsx';

/** The whole hall at a glance. It takes the same few watches, however many boards there are. */
export function FrontPage({ hall }: { hall: HallView }): ReactNode {
  const { leagues: text } = useMessages();
  const [isMaking, setMaking] = useState(false);
  const isSharedDesk = useIsShared() && hall.role === 'attendant';
  const changes = useServices().feature(createChangesStore);
  const player = useOwnPlayer();
  const own = useView(player ? { view: 'profile', player } : undefined).value;

  return (
    <NeedsServer>
      <PageHeading title={hall.name ?? text.hall}>
        <HallLinks hall={hall} />
        {hall.isOwner && (
          <Button icon="trophy" onClick={() => setMaking(true)}>
            {text.newLeague}
          </Button>
        )}
      </PageHeading>
      {isSharedDesk && (
        <>
          <UndoBar changes={changes} />
          <DeskNews hall={hall} />
        </>
      )}
      <You player={player} />
      <LeagueList when="current" today={hall.today} ownPlaces={own?.leagues} />
      <Machines hall={hall} ownPlaces={own?.places} />
      <LeagueList when="past" today={hall.today} />
      {isMaking && <LeagueDialog hall={hall} onClose={() => setMaking(false)} />}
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

function Machines({
  hall,
  ownPlaces,
}: {
  hall: HallView;
  ownPlaces: readonly PlaceOnBoard[] | undefined;
}): ReactNode {
  const words = useMessages();
  const text = words.leagues;
  const { value: leaders, problem } = useView({ view: 'leaders' });
  if (!leaders && !problem) return <Loading />;

  return (
    <section className={styles.section}>
      <h2>{text.machines}</h2>
      <ul className={styles.machines} aria-label={text.machines}>
        {hall.boards.toSorted(byMachinesFirst).map((board) => {
          // In an outage the leaders may be unknown, and the machines still lead to their forms.
          const { leader, players = 0 } = leaders?.find((each) => each.board.id === board.id) ?? {};
          const own = ownPlaces?.find((place) => place.board.id === board.id);
          return (
            <li key={board.id} className={styles.tile}>
              <a href={scoresAddress(addressOf(board))}>
                <bdi>{boardName(board, words)}</bdi>
              </a>
              {leader && <b>{valueText(board.rule, leader.value, words)}</b>}
              <p className="muted">
                {leader ? <bdi translate="no">{leader.name}</bdi> : leaders && text.noLeader}
              </p>
              {own && <p className={styles.own}>{text.ownPlace(own.rank, players)}</p>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
