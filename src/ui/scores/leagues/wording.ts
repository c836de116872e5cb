import type { Day } from '../../../domain/calendar.ts';
import type { Messages } from '../../../i18n/messages.ts';
import type { Tip } from '../../../domain/leagues/advice.ts';
import { calendarOf, endOf, finalOf, type LeagueSettings } from '../../../domain/leagues/league.ts';
import type { LeaguePage, LeagueSummary, RoundHead } from '../../../domain/leagues/views.ts';
import { boardName, valueText } from '../wording.ts';

/** How far a league has got, in a few words. */
export function progressText(
  { league, status }: LeagueSummary,
  today: Day,
  { leagues: text, format }: Messages,
): string {
  const { days } = league;
  switch (status) {
    case 'upcoming':
      return text.begins(format.day(days.first));
    case 'running':
      return today >= days.last ? text.lastDayToday : text.daysLeft(days.last - today + 1);
    case 'closing':
      return text.closing;
    case 'finished':
      return text.ended(format.day(Math.min(days.last, endOf(league))));
  }
}

export function leaderNames({ leaders, leaderCount }: LeagueSummary, { format }: Messages): string {
  const more = leaderCount - leaders.length;
  return format.list([
    ...leaders.map(({ name }) => name),
    ...(more > 0 ? [format.signed(more)] : []),
  ]);
}

export function roundName({ number }: RoundHead, { leagues: text }: Messages): string {
  return number === null ? text.final : text.round(number);
}

/** What a league does, in a sentence: "6 Tuesdays, the best 4 count, the top 4 play the final on 9 March." */
export function planText(league: LeagueSettings, { leagues: { plan }, format }: Messages): string {
  const { days, season, boardsThatCount } = league;
  if (!season) return plan.highScores(days.last - days.first + 1, boardsThatCount);
  const { length } = calendarOf(league);
  const final = finalOf(league);
  const parts = [
    season.oneNight ? plan.nights(length, format.weekday(days.first)) : plan.weeks(length),
    plan.rounds(season.roundsThatCount),
    final && plan.final(season.finalists ?? 0, format.day(final.first), season.oneNight),
  ];
  return plan.sentence(parts.filter(Boolean).join(', '));
}

export function tipText({ board, gain, next }: Tip, words: Messages): string {
  const name = boardName(board, words);
  const { tips } = words.leagues;
  return next
    ? tips.beat(name, valueText(board.rule, next.value, words), next.rank)
    : tips.unplayed(name, gain);
}

/** How the points of this table come about. */
export function rulesText(
  { league, round }: LeaguePage,
  { leagues: { rules }, format }: Messages,
): string {
  const { season, points } = league;
  const list = (numbers: readonly number[]): string =>
    numbers.map((each) => format.number(each)).join(', ');
  if (!season) return rules.board(list(points));
  if (!round) return `${rules.round(list(points))} ${rules.ties}`;
  const onBoard = season.boardPoints ? rules.board(list(season.boardPoints)) : rules.byPlayers;
  return [onBoard, season.bonus && rules.bonus, rules.ties].filter(Boolean).join(' ');
}
