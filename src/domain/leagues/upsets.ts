import type { Day } from '../calendar.ts';
import { changesOf, countScores, type Entry } from '../scores/entries.ts';
import { loadHall, preview, type Hall } from '../scores/hall.ts';
import { subjectOf } from '../scores/ledger.ts';
import { playersAffected } from '../scores/places.ts';
import { boardsOfLeague } from '../scores/settings.ts';
import { finalOf, leagueStatus, type League } from './league.ts';
import { leagueTable } from './table.ts';

/** A result that people have been told of, and that a change would alter. */
export interface Upset {
  /** The league's name. */
  readonly league: string;
  readonly kind: 'champion' | 'finalists';
}

/** The finished leagues whose champion these new entries would change, and the begun finals whose players they would. */
export function upsetsBy(hall: Hall, entries: readonly Entry[], today: Day): Upset[] {
  const touched = hall.settings.leagues.filter(
    (league) =>
      settledIn(league, today).length > 0 && entries.some((entry) => touches(hall, entry, league)),
  );
  if (touched.length === 0) return [];
  const after =
    countScores(entries) > 0
      ? loadHall([...hall.entries, ...entries], hall.firstTimeZone)
      : entries.reduce(preview, hall);

  return touched.flatMap((league) => {
    const changed = after.settings.leagues.find(({ id }) => id === league.id) ?? league;
    const kind = settledIn(league, today).find((each) => {
      // A merged player is the same person as before.
      const was = playersOf(each, hall, league).map(after.players.survivorOf);
      const now = playersOf(each, after, changed);
      return (
        was.length > 0 && new Set([...was, ...now]).size > Math.min(new Set(was).size, now.length)
      );
    });
    return kind ? { league: league.name, kind } : [];
  });
}

function settledIn(league: League, today: Day): Upset['kind'][] {
  const kinds: Upset['kind'][] = leagueStatus(league, today, []) === 'finished' ? ['champion'] : [];
  return today >= (finalOf(league)?.first ?? Infinity) ? [...kinds, 'finalists'] : kinds;
}

function touches(hall: Hall, entry: Entry, league: League): boolean {
  const isEdited = changesOf(subjectOf(hall, entry).change).some(
    (change) => change.kind === 'league-settings' && change.league === league.id,
  );
  const scopes = boardsOfLeague(hall.settings, league).map((board) => ({
    board,
    days: league.days,
  }));
  return isEdited || scopes.some((scope) => playersAffected(hall, entry, scope)?.length !== 0);
}

function playersOf(kind: Upset['kind'], hall: Hall, league: League): string[] {
  const { places, rounds } = leagueTable(hall, league);
  if (kind === 'finalists') return [...(rounds.at(-1)?.finalists ?? [])];
  return places.filter(({ rank }) => rank === 1).map(({ player }) => player);
}
