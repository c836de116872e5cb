import { useState, type ReactNode } from 'react';
import { isoDate } from '../../../domain/calendar.ts';
import { canBeCrowned, nextPeriod } from '../../../domain/leagues/league.ts';
import type { LeaguePage } from '../../../domain/leagues/views.ts';
import type { HallProblem } from '../../../ledger/outcome.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { Button } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/presses.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Row } from '../../controls/Layout.tsx';
import { useMessages, useServices } from '../../services.ts';
import { usePageSend } from '../UndoBar.tsx';
import { boardName } from '../wording.ts';
import { LeagueDialog } from './LeagueDialog.tsx';
import { roundName } from './wording.ts';

/** Staff can export a league. Only an owner can change it. */
export function LeagueActions({ hall, page }: { hall: HallView; page: LeaguePage }): ReactNode {
  const words = useMessages();
  const { leagues: text, format } = words;
  const { league, awaitsScores } = page;
  const { hall: connection, platform } = useServices();
  const [dialog, setDialog] = useState<'edit' | 'again'>();
  const [problem, setProblem] = useState<HallProblem>();
  const send = usePageSend();
  const canCrown = hall.isOwner && page.players > 0 && canBeCrowned(league, hall.today);
  const close = (): void => setDialog(undefined);

  const toggleHidden = (): void =>
    void send({ kind: 'league-settings', league: league.id, hidden: !league.hidden });

  /** Resolves to the problem, if there was one. */
  async function download(): Promise<HallProblem | undefined> {
    const whole = await connection.read({ view: 'whole-league', league: league.id });
    if (!whole.ok) return whole.problem;
    const csv = await import('../../../domain/leagues/leagueCsv.ts').catch(() => undefined);
    if (!csv) return 'not-loaded';

    const { rank, name } = words.scores.headers;
    const { points } = words.scores;
    const { rows, rounds, boards } = whole.value;
    const columns =
      rounds?.map((each) => roundName(each, words)) ?? boards.map((each) => boardName(each, words));
    const results = columns.flatMap((each) => [`${each}: ${rank}`, `${each}: ${points}`]);
    const headers = [rank, name, points, ...results];
    const contents = csv.leagueToCsv(whole.value.league, rows, headers, format.decimalMark);
    platform.files.download(`league-${isoDate(league.days.last)}.csv`, contents);
    return undefined;
  }

  return (
    <>
      <Row>
        {canCrown && (
          <Button
            look="primary"
            icon="trophy"
            changesOnPress
            aria-disabled={awaitsScores}
            onClick={() => !awaitsScores && void send({ kind: 'crown', league: league.id })}
          >
            {text.crown}
          </Button>
        )}
        {hall.isOwner && (
          <>
            <Button onClick={() => setDialog('edit')}>{text.edit}</Button>
            <Button changesOnPress onClick={firstClickOnly(toggleHidden)}>
              {league.hidden ? text.show : text.hide}
            </Button>
            <Button onClick={() => setDialog('again')}>{text.runAgain}</Button>
          </>
        )}
        <Button onClick={firstClickOnly(() => void download().then(setProblem))}>
          {text.exportCsv}
        </Button>
      </Row>
      {canCrown && awaitsScores && <p className="muted">{text.approveFirst}</p>}
      {problem && <HallNotice problem={problem} />}
      {dialog === 'edit' && (
        <LeagueDialog hall={hall} id={league.id} from={league} onClose={close} />
      )}
      {dialog === 'again' && (
        <LeagueDialog
          hall={hall}
          from={{ ...league, days: nextPeriod(league, hall.today) }}
          onClose={close}
        />
      )}
    </>
  );
}
