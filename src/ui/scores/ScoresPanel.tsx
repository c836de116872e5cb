import { useEffect, useState, type ReactNode } from 'react';
import { ALL_TIME } from '../../domain/scores/boardIds.ts';
import { boardAt } from '../../domain/scores/settings.ts';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { LinkButton } from '../controls/Button.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Poster, Stack } from '../controls/Layout.tsx';
import { Loading } from '../controls/Loading.tsx';
import { Notice } from '../controls/Notice.tsx';
import { PageHeading } from '../controls/PageHeading.tsx';
import { lazyScreen } from '../lazyScreen.tsx';
import {
  isAt,
  isScoresRoute,
  replaceAddress,
  scoresAddress,
  scoresHome,
  type Route,
  type ScoresRoute,
} from '../routes.ts';
import { useMessages } from '../services.ts';
import { PairPage } from '../sharing/PairPage.tsx';
import { useView } from '../useView.ts';
import { BoardPage } from './BoardPage.tsx';
import { HistoryPage } from './history/HistoryPage.tsx';
import { PastMondays } from './history/PastMondays.tsx';
import { FrontPage } from './leagues/FrontPage.tsx';
import { leaguesQuery } from './leagues/LeagueList.tsx';
import { LeaguePage } from './leagues/LeaguePage.tsx';
import { AllPlayers } from './players/AllPlayers.tsx';
import { PlayerPage } from './players/PlayerPage.tsx';
import { SetupPage } from './settings/SetupPage.tsx';
import { Damage, Recovery } from './StorageTrouble.tsx';
import { boardName } from './wording.ts';

const SettingsPage = lazyScreen(() => import('./settings/SettingsPage.tsx'));
const MachineCards = lazyScreen(() => import('../sharing/MachineCards.tsx'));

export default function ScoresPanel({ route }: { route: Route }): ReactNode {
  const { shell } = useMessages();
  const { value: hall, problem } = useView({ view: 'hall' });
  // Asking for these beside the hall, and not after it, saves a guest's phone a round trip.
  useView(route.page === 'hall' ? { view: 'leaders' } : undefined);
  useView(route.page === 'hall' ? leaguesQuery('current', 0) : undefined);

  if (!isScoresRoute(route)) return null;

  // A hall that has been shown stays on screen through a problem, and so does what is being typed.
  return (
    <Stack>
      {!hall && <PageHeading title={shell.scores} />}
      {problem === 'unreadable' ? (
        <Recovery />
      ) : (
        problem && <HallNotice problem={problem} subject={shell.scores} />
      )}
      {hall?.damagedEntries && route.page !== 'pair' && (
        <Damage hall={hall} count={hall.damagedEntries} />
      )}
      {hall ? <Page hall={hall} route={route} /> : !problem && <Loading />}
    </Stack>
  );
}

function Page({ hall, route }: { hall: HallView; route: ScoresRoute }): ReactNode {
  // A guest of a closed hall can still pair, since only an owner can open it again.
  if (hall.damagedEntries && hall.role === 'guest' && route.page !== 'pair') return null;
  if (route.page === 'mondays') return <PastMondays />;
  if (route.page === 'cards') return <MachineCards hall={hall} />;
  if (route.page === 'setup' || route.page === 'settings') {
    if (!hall.isOwner) return <OwnersOnly />;
    return route.page === 'setup' ? <SetupPage hall={hall} /> : <SettingsPage hall={hall} />;
  }
  if (route.page === 'pair') return <PairPage key={route.code} hall={hall} code={route.code} />;
  if (route.page === 'history') return <HistoryPage hall={hall} query={route.query} />;
  if (route.page === 'players') return <AllPlayers />;
  if (route.page === 'scores') return <BoardAt hall={hall} address={route.board} />;
  if (route.page === 'hall') {
    if (!route.isOnlyForOwnBoards) return <FrontPage hall={hall} />;
    return <Redirect to={scoresHome(hall)} />;
  }
  if (route.page === 'player') return <PlayerPage key={route.id} hall={hall} id={route.id} />;
  return <LeaguePage key={route.id + route.query} hall={hall} id={route.id} query={route.query} />;
}

function OwnersOnly(): ReactNode {
  const { shell, scores } = useMessages();
  return (
    <Poster title={shell.titles.settings}>
      <p>{scores.problems['not-allowed']}</p>
    </Poster>
  );
}

function Redirect({ to }: { to: string }): ReactNode {
  useEffect(() => {
    if (isAt('hall')) replaceAddress(to);
  }, [to]);
  return <Loading />;
}

function BoardAt({ hall, address }: { hall: HallView; address: string }): ReactNode {
  const words = useMessages();
  const text = words.scores;
  // The header leads to the all-time board, which may be hidden from guests.
  const current = boardAt(hall, address) ?? (address === ALL_TIME ? hall.boards[0] : undefined);
  const pastMonday = useView(current ? undefined : { view: 'board', board: address }).value;
  const found = current ?? pastMonday;

  // An Undo or a restore can take away the open board. The desk then stays, with its Redo and its messages.
  const [shown, setShown] = useState<{ address: string; name: string }>();
  if (found && shown?.address !== address) setShown({ address, name: boardName(found, words) });
  const hasGone = !found && shown?.address === address && hall.role === 'attendant';
  const board = found ?? (hasGone ? hall.boards[0] : undefined);

  if (board) {
    return (
      <>
        {hasGone && <Notice tone="info">{text.boardHasGone(shown.name)}</Notice>}
        <BoardPage hall={hall} board={board} />
      </>
    );
  }
  if (pastMonday === undefined) return <Loading />;
  return (
    <Poster title={text.noBoardTitle}>
      <p>{text.noBoard}</p>
      <LinkButton look="primary" href={scoresAddress()}>
        {text.toScores}
      </LinkButton>
    </Poster>
  );
}
