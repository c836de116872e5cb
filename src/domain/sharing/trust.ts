// With Trust regulars, a guest's score can go on the board without waiting for staff.
import * as v from 'valibot';
import { finalOf, leagueStatus } from '../leagues/league.ts';
import { rankingIn, roundOn } from '../leagues/table.ts';
import { momentSchema, type Format } from '../saved.ts';
import { firstScoreOf, removedBy } from '../scores/amendments.ts';
import type { Hall } from '../scores/hall.ts';
import { hallDay, PERIODS } from '../scores/periods.ts';
import { rankingOf } from '../scores/ranking.ts';
import { beats } from '../scores/rules.ts';
import { isWithin } from '../scores/score.ts';
import { findBoard } from '../scores/settings.ts';
import type { GuestScore } from './waiting.ts';

const MAX_SCORES_PER_HOUR = 10;
const HOUR_MS = 3_600_000;

/** By phone: when a score of its was last declined. Only phones that have had one accepted are listed. */
export const DECLINES_FORMAT: Format<Record<string, number>> = {
  key: 'declines',
  version: 1,
  schema: v.record(v.string(), momentSchema),
};

/** `earlier` is the list of guests' scores, without this one. */
export function needsNoApproval(
  hall: Hall,
  { device, intent, at, late }: Omit<GuestScore, 'status'>,
  earlier: readonly GuestScore[],
  declinedAt = 0,
): boolean {
  const { settings, players } = hall;
  const board = intent.kind === 'score' && findBoard(settings, intent.board);
  const player = players.find(intent.name);
  if (!settings.trustsRegulars || late || !board || board.rule === 'total' || !player) return false;
  const inLastHour = earlier.filter((sent) => sent.device === device && sent.at > at - HOUR_MS);
  if (inLastHour.length >= MAX_SCORES_PER_HOUR || !isTrusted(hall, device, player, declinedAt)) {
    return false;
  }

  const today = hallDay(at, settings.timeZone);
  const leagues = settings.leagues.filter(
    (league) => league.boards.includes(board.id) && leagueStatus(league, today, []) === 'running',
  );
  const finals = leagues.flatMap((league) => finalOf(league) ?? []);
  if (finals.some((days) => isWithin(today, days))) return false;

  const rankings = [
    ...PERIODS.map((period) => rankingOf(hall, board, period, today)),
    ...leagues.flatMap((league) => {
      const round = roundOn(hall, league, today);
      return round ? rankingIn(hall, league, round, board) : [];
    }),
  ];
  return rankings.every(({ places }) => {
    const hasOthers = places.some((place) => place.player !== player);
    return !hasOthers || beats(board.rule, places[0]?.value ?? 0, intent.value);
  });
}

/** Whether the phone has had a score accepted for this player, since any of its scores was last declined or taken back. */
function isTrusted(hall: Hall, phone: string, player: string, declinedAt: number): boolean {
  const sent = (hall.byPhone.get(phone) ?? []).flatMap((entry) => {
    const score = firstScoreOf(hall, entry);
    return score
      ? { score, at: entry.at, removedAt: removedBy(hall.amendments, score)?.at ?? 0 }
      : [];
  });
  const since = sent.reduce((latest, { removedAt }) => Math.max(latest, removedAt), declinedAt);
  return sent.some(
    ({ score, at }) => at > since && hall.players.survivorOf(score.player) === player,
  );
}
