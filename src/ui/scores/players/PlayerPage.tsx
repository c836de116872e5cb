import { useState, type ReactNode } from 'react';
import type { Intent } from '../../../domain/scores/intents.ts';
import type { Profile } from '../../../domain/scores/views/players.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { createLastBoardStore } from '../../../state/scores/lastBoard.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/presses.ts';
import { Icon } from '../../controls/Icon.tsx';
import { Poster, Row, Stack } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { NeedsServer } from '../../controls/HallNotice.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { ToolLink } from '../../controls/Tool.tsx';
import { historyAddress, leagueAddress, scoresAddress } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useView } from '../../useView.ts';
import deskStyles from '../Desk.module.css';
import { Advice } from '../leagues/Advice.tsx';
import tileStyles from '../leagues/FrontPage.module.css';
import { UndoBar, usePageSend } from '../UndoBar.tsx';
import { colourOf } from '../wording.ts';
import { NameDialog } from './NameDialog.tsx';
import { Places } from './Places.tsx';
import { PlayerScores } from './PlayerScores.tsx';

/** Where a player stands, and what they have scored. An attendant also puts things right here. */
export function PlayerPage({ hall, id }: { hall: HallView; id: string }): ReactNode {
  const { scores, sharing, players: text } = useMessages();
  const lastBoard = useServices().feature(createLastBoardStore).getState();
  const { value: player, problem } = useView({ view: 'profile', player: id });
  const isAttendant = hall.role === 'attendant';

  if (player === undefined && problem !== 'malformed') return !problem && <Loading />;
  if (!player) {
    return (
      <Poster title={text.unknownTitle}>
        <p>{text.unknown}</p>
        <LinkButton look="primary" href={scoresAddress()}>
          {scores.toScores}
        </LinkButton>
      </Poster>
    );
  }
  return (
    <NeedsServer>
      <PageHeading title={player.name} back={scoresAddress(lastBoard)} lit={colourOf()}>
        {isAttendant && (
          <ToolLink
            icon="history"
            href={historyAddress('', player.name)}
            label={scores.history.title}
          />
        )}
      </PageHeading>
      {hall.isOwner && <OwnerActions player={player} />}
      {player.ban && <Notice tone="info">{text.bannedNote}</Notice>}
      <div className={deskStyles.desk}>
        <div className={deskStyles.side}>
          {isAttendant && (
            <div className={deskStyles.pinned}>
              <UndoBar />
            </div>
          )}
          <div className={deskStyles.after}>
            <PlayerScores player={player} canAmend={isAttendant} />
          </div>
        </div>
        <div className={deskStyles.board}>
          <Stack>
            {player.leagues.map(({ id: league, name, rank, points }) => (
              <div key={league} className={tileStyles.league}>
                <Icon name="trophy" />
                <a href={leagueAddress(league)}>{sharing.sent.inLeague(name, points, rank)}</a>
                <Advice league={league} player={player} />
              </div>
            ))}
            <Places player={player} canSetTotals={isAttendant} />
          </Stack>
        </div>
      </div>
    </NeedsServer>
  );
}

function OwnerActions({ player }: { player: Profile }): ReactNode {
  const { players: text } = useMessages();
  const [dialog, setDialog] = useState<'rename' | 'merge'>();
  const { id, ban } = player;
  const send = usePageSend();
  const toggleBan: Intent = ban ? { kind: 'take-back', entry: ban } : { kind: 'ban', player: id };

  return (
    <Row>
      {!ban && (
        <>
          <Button onClick={() => setDialog('rename')}>{text.rename}</Button>
          <Button onClick={() => setDialog('merge')}>{text.merge}</Button>
        </>
      )}
      <Button changesOnPress onClick={firstClickOnly(() => void send(toggleBan))}>
        {ban ? text.liftBan : text.ban}
      </Button>
      {dialog && (
        <NameDialog player={player} purpose={dialog} onClose={() => setDialog(undefined)} />
      )}
    </Row>
  );
}
