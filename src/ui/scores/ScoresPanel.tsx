import type { ReactNode } from 'react';
import { ALL_TIME } from '../../domain/scores/boardIds.ts';
import { boardAt } from '../../domain/scores/hall.ts';
import type { HallView } from '../../ledger/views.ts';
import { LinkButton } from '../controls/Button.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Poster, Stack } from '../controls/Layout.tsx';
import { Loading } from '../controls/Loading.tsx';
import { onDemand } from '../onDemand.tsx';
import { scoresAddress, type ScoresRoute } from '../routes.ts';
import { useMessages } from '../services.ts';
import { useView } from '../useView.ts';
import { BoardPage } from './BoardPage.tsx';
import { PageHeading } from '../controls/PageHeading.tsx';

const placeholder = <Loading />;
const HistoryPage = onDemand(() => import('./history/HistoryPage.tsx'), { placeholder });
const PastMondays = onDemand(() => import('./history/PastMondays.tsx'), { placeholder });
const MachineCards = onDemand(() => import('../sharing/MachineCards.tsx'), {
  sections: ['sharing'],
  placeholder,
});
const PairPage = onDemand(() => import('../sharing/PairPage.tsx'), {
  sections: ['sharing'],
  placeholder,
});
const Recovery = onDemand(() => import('./manage/Recovery.tsx'), { sections: ['manage'] });

export default function ScoresPanel({ route }: { route: ScoresRoute }): ReactNode {
  const { shell } = useMessages();
  const { value: hall, problem } = useView({ view: 'hall' });

  // A hall that has been shown stays on screen through a problem, and so does what is being typed.
  return (
    <Stack>
      {!hall && <PageHeading title={shell.scores} />}
      {problem === 'unreadable' ? (
        <Recovery />
      ) : (
        problem && <HallNotice problem={problem} subject={shell.scores} />
      )}
      {hall ? <Page hall={hall} route={route} /> : !problem && <Loading />}
    </Stack>
  );
}

function Page({ hall, route }: { hall: HallView; route: ScoresRoute }): ReactNode {
  const { scores: text } = useMessages('scores');
  if (route.page === 'mondays') return <PastMondays hall={hall} />;
  if (route.page === 'cards') return <MachineCards hall={hall} />;
  if (route.page === 'pair') return <PairPage hall={hall} code={route.code} />;
  if (route.page === 'history') return <HistoryPage hall={hall} query={route.query} />;

  // The header leads to the all-time board, which may be hidden from guests.
  const board =
    boardAt(hall, route.board) ?? (route.board === ALL_TIME ? hall.boards[0] : undefined);
  if (board) return <BoardPage hall={hall} board={board} />;
  return (
    <Poster title={text.noBoardTitle}>
      <p>{text.noBoard}</p>
      <LinkButton look="primary" href={scoresAddress()}>
        {text.toScores}
      </LinkButton>
    </Poster>
  );
}
