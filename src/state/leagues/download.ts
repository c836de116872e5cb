import { isoDate } from '../../domain/calendar.ts';
import type { DecimalMark } from '../../domain/numbers.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Answer } from '../../protocol/messages.ts';
import type { Services } from '../services.ts';

/** Downloads a league's standings as CSV. Resolves to the problem, if there was one. */
export async function downloadLeague(
  { hall, platform: { files } }: Services,
  id: string,
  headersFor: (whole: Answer<'whole-league'>) => string[],
  mark: DecimalMark,
): Promise<HallProblem | undefined> {
  const whole = await hall.read({ view: 'whole-league', league: id });
  if (!whole.ok) return whole.problem;
  const csv = await import('../../domain/leagues/leagueCsv.ts').catch(() => undefined);
  if (!csv) return 'not-loaded';
  const { league, rows } = whole.value;
  files.download(
    `league-${isoDate(league.days.last)}.csv`,
    csv.leagueToCsv(league, rows, headersFor(whole.value), mark),
  );
  return undefined;
}
