import type { Day } from '../calendar.ts';
import { MAX_LEAGUES, type League } from '../leagues/league.ts';
import { ALL_TIME, FIRST_MONDAY, OPEN_MONDAY } from './boardIds.ts';
import type { HallChange } from './entries.ts';
import { nameKey } from './names.ts';
import { usableTimeZone } from './periods.ts';
import type { Rule } from './rules.ts';

/** Past Mondays are not counted. */
export const MAX_BOARDS = 200;

/** Turning the colour wheel by this for each new machine keeps their colours far apart. */
const GOLDEN_ANGLE = 137;

export type Board = { readonly id: string; readonly rule: Rule; readonly hidden: boolean } & (
  | { readonly kind: 'all-time' | 'monday' }
  | { readonly kind: 'named'; readonly name: string; readonly hue: number }
  | { readonly kind: 'past-monday'; readonly day: Day }
);

/** Which boards there are, and the settings. Scores and players are kept apart from it. */
export interface HallSettings {
  readonly name: string | null;
  /** For guests, such as the Wi-Fi's name. */
  readonly note: string | null;
  readonly timeZone: string;
  /** In the owner's order. The all-time board and the open Monday are always among them. */
  readonly boards: readonly Board[];
}

/** Past Mondays and leagues grow in number, so screens get them page by page, and never with the hall. */
export interface AllSettings extends HallSettings {
  /** Newest first. They are hidden when the open Monday is. */
  readonly pastMondays: readonly Board[];
  /** In the order in which they were made. */
  readonly leagues: readonly League[];
  readonly trustsRegulars: boolean;
  /** How many damaged entries the owner has acknowledged. */
  readonly damageSeen: number;
  /** Until an entry fixes the time zone, it is only a stand-in. */
  readonly isTimeZoneFixed: boolean;
}

export function firstSettings(timeZone: string): AllSettings {
  const boards: Board[] = [
    { id: ALL_TIME, kind: 'all-time', rule: 'total', hidden: false },
    { id: FIRST_MONDAY, kind: 'monday', rule: 'total', hidden: false },
  ];
  return {
    name: null,
    note: null,
    trustsRegulars: false,
    timeZone,
    boards,
    pastMondays: [],
    leagues: [],
    damageSeen: 0,
    isTimeZoneFixed: false,
  };
}

export function findBoard(
  hall: HallSettings & Partial<AllSettings>,
  id: string,
): Board | undefined {
  const isIt = (board: Board): boolean => board.id === id;
  return hall.boards.find(isIt) ?? hall.pastMondays?.find(isIt);
}

/** The board that an address names. */
export function boardAt(hall: HallSettings, address: string): Board | undefined {
  return address === OPEN_MONDAY ? openMonday(hall) : findBoard(hall, address);
}

export function addressOf({ id, kind }: Board): string {
  return kind === 'monday' ? OPEN_MONDAY : id;
}

export function openMonday({ boards }: HallSettings): Board | undefined {
  return boards.find(({ kind }) => kind === 'monday');
}

export function hasMachines({ boards }: HallSettings): boolean {
  return boards.some(({ kind }) => kind === 'named');
}

export function visibleBoards({ boards }: Pick<HallSettings, 'boards'>): Board[] {
  return boards.filter(({ hidden }) => !hidden);
}

/** The hall's own machines come before the two boards that every hall has. */
export function byMachinesFirst(a: Board, b: Board): number {
  return Number(b.kind === 'named') - Number(a.kind === 'named');
}

/** A hidden board's name and scores must not show through a league, so it hides its leagues too. */
export function isLeagueHidden({ boards }: HallSettings, league: League): boolean {
  return league.hidden || boards.some(({ id, hidden }) => hidden && league.boards.includes(id));
}

/** A league's boards, without any whose making has been undone since. */
export function boardsOfLeague(hall: HallSettings, league: League): Board[] {
  return league.boards.flatMap((id) => findBoard(hall, id) ?? []);
}

/** What a guest may see. */
export function withoutHidden(hall: AllSettings): AllSettings {
  return {
    ...hall,
    boards: visibleBoards(hall),
    pastMondays: openMonday(hall)?.hidden ? [] : hall.pastMondays,
    leagues: hall.leagues.filter((league) => !isLeagueHidden(hall, league)),
  };
}

/** Why the hall may not change in this way. A hall that already breaks a rule may still be changed otherwise. */
export function settingsRefusal(
  before: AllSettings,
  after: AllSettings,
): 'too-many-boards' | 'too-many-leagues' | 'board-in-league' | 'board-name-taken' | undefined {
  if (after.boards.length > Math.max(MAX_BOARDS, before.boards.length)) return 'too-many-boards';
  if (after.leagues.length > Math.max(MAX_LEAGUES, before.leagues.length)) {
    return 'too-many-leagues';
  }
  if (leaguesWithoutBoards(after) > leaguesWithoutBoards(before)) return 'board-in-league';
  return repeatedNames(after) > repeatedNames(before) ? 'board-name-taken' : undefined;
}

function leaguesWithoutBoards(hall: AllSettings): number {
  return hall.leagues.filter(({ boards }) => !boards.some((id) => findBoard(hall, id))).length;
}

function repeatedNames({ boards }: AllSettings): number {
  const names = boards.flatMap((board) => (board.kind === 'named' ? nameKey(board.name) : []));
  return names.length - new Set(names).size;
}

/** A change that no longer applies leaves the hall as it is. */
export function changeSettings(hall: AllSettings, change: HallChange): AllSettings {
  if (change.kind === 'hall-settings') {
    const { name = hall.name, note = hall.note, damageSeen = hall.damageSeen } = change;
    const { trustsRegulars = hall.trustsRegulars } = change;
    const timeZone = usableTimeZone(change.timeZone);
    return {
      ...hall,
      name,
      note,
      trustsRegulars,
      damageSeen,
      ...(timeZone && { timeZone, isTimeZoneFixed: true }),
    };
  }

  if ('league' in change) return { ...hall, leagues: changeLeagues(hall.leagues, change) };

  const { boards, pastMondays } = hall;
  const board = findBoard(hall, change.board);
  const replaced = (old: Board, next: Board): Board[] =>
    boards.map((each) => (each === old ? next : each));

  switch (change.kind) {
    case 'new-board': {
      const { board: id, name, rule } = change;
      if (board) return hall;
      const hue = (boards.length * GOLDEN_ANGLE) % 360;
      return {
        ...hall,
        boards: [...boards, { id, kind: 'named', name, rule, hue, hidden: false }],
      };
    }
    case 'board-settings': {
      if (!board) return hall;
      const { name, rule = board.rule, hidden = board.hidden } = change;
      const own = board.kind === 'named' && { name: name ?? board.name, rule };
      return { ...hall, boards: replaced(board, { ...board, hidden, ...own }) };
    }
    case 'move-board': {
      if (!board || !boards.includes(board)) return hall;
      const others = boards.filter((each) => each !== board);
      return { ...hall, boards: others.toSpliced(change.place, 0, board) };
    }
    case 'new-monday': {
      const open = openMonday(hall);
      if (board || !open) return hall;
      const filed: Board = { ...open, kind: 'past-monday', day: change.filedUnder, hidden: false };
      const next = replaced(open, { ...open, id: change.board });
      return { ...hall, boards: next, pastMondays: [filed, ...pastMondays] };
    }
  }
}

function changeLeagues(
  leagues: readonly League[],
  change: Extract<HallChange, { league: string }>,
): readonly League[] {
  const old = leagues.find(({ id }) => id === change.league);
  if (change.kind === 'new-league') {
    // The change may be a whole entry, which also names the device that made it.
    const { league: id, name, boards, days, points, boardsThatCount, season } = change;
    const league = { id, name, boards, days, points, boardsThatCount, season, hidden: false };
    return old ? leagues : [...leagues, league];
  }
  if (!old) return leagues;
  if (change.kind === 'crown') {
    const crown = { entries: change.entries, day: change.on };
    return leagues.with(leagues.indexOf(old), { ...old, crown });
  }
  const {
    name = old.name,
    boards = old.boards,
    days = old.days,
    points = old.points,
    boardsThatCount = old.boardsThatCount,
    season = old.season,
    hidden = old.hidden,
  } = change;
  return leagues.with(leagues.indexOf(old), {
    ...old,
    name,
    boards,
    days,
    points,
    boardsThatCount,
    season,
    hidden,
  });
}
