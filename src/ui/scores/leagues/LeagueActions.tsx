import { useState, type ReactNode } from 'react';
import { nextRun, type League } from '../../../domain/leagues/league.ts';
import type { Board } from '../../../domain/scores/settings.ts';
import type { HallProblem } from '../../../ledger/outcome.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { downloadLeague } from '../../../state/leagues/download.ts';
import type { ChangesStore } from '../../../state/scores/changes.ts';
import { Button } from '../../controls/Button.tsx';
import { firstClickOnly, ignorePointerBriefly } from '../../controls/presses.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Row } from '../../controls/Layout.tsx';
import { leagueAddress } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { boardName } from '../wording.ts';
import { LeagueDialog } from './LeagueDialog.tsx';

interface Props {
  readonly hall: HallView;
  readonly league: League;
  readonly changes: ChangesStore;
}

/** Staff can export a league. Only an owner can change it. */
export function LeagueActions({ hall, league, changes }: Props): ReactNode {
  const words = useMessages();
  const { leagues: text, format } = useMessages();
  const services = useServices();
  const [isEditing, setEditing] = useState(false);
  const [problem, setProblem] = useState<HallProblem>();
  const { send } = changes.getState();

  const toggleHidden = (): void =>
    void send({ kind: 'league-settings', league: league.id, hidden: !league.hidden });

  async function runAgain(): Promise<void> {
    const next = nextRun(league, hall.today);
    const boards = next.boards.filter((id) => hall.boards.some((board) => board.id === id));
    if (!(await send({ kind: 'new-league', ...next, boards }))?.ok) return;
    // The new league's page comes under the finger, so the second half of a double tap must miss.
    ignorePointerBriefly();
    location.assign(leagueAddress(next.league));
  }

  async function download(): Promise<void> {
    const { rank, name } = words.scores.headers;
    const headersFor = (boards: readonly Board[]): string[] => [
      rank,
      name,
      words.scores.points,
      ...boards.flatMap((board) =>
        [rank, words.scores.points].map((what) => `${boardName(board, words)}: ${what}`),
      ),
    ];
    setProblem(await downloadLeague(services, league.id, headersFor, format.decimalMark));
  }

  return (
    <>
      <Row>
        {hall.isOwner && (
          <>
            <Button onClick={() => setEditing(true)}>{text.edit}</Button>
            <Button changesOnPress onClick={firstClickOnly(toggleHidden)}>
              {league.hidden ? text.show : text.hide}
            </Button>
            <Button onClick={firstClickOnly(() => void runAgain())}>{text.runAgain}</Button>
          </>
        )}
        <Button onClick={firstClickOnly(() => void download())}>{text.exportCsv}</Button>
      </Row>
      {problem && <HallNotice problem={problem} />}
      {isEditing && <LeagueDialog hall={hall} league={league} onClose={() => setEditing(false)} />}
    </>
  );
}
