import { MS_PER_DAY, type Day } from '../domain/calendar.ts';
import { seededRandom, type Random } from '../domain/game/random.ts';
import { DEFAULT_POINTS, DEFAULT_SEASON_POINTS, monthOf } from '../domain/leagues/league.ts';
import { ALL_TIME } from '../domain/scores/boardIds.ts';
import type { Intent } from '../domain/scores/intents.ts';
import { hallDay, type Days } from '../domain/scores/periods.ts';
import type { Rule } from '../domain/scores/rules.ts';

const MINUTE_MS = 60_000;
const DAYS_OF_PLAY = 90;
const SCORES_PER_DAY = 10;
const MINUTES_BETWEEN_SCORES = 15;
const SEASON_BEGAN_DAYS_AGO = 21;
const SEASON_MACHINES = 4;
const SEASON_PLAYERS = 12;

interface Machine {
  readonly board: string;
  readonly name: string;
  readonly rule: Rule;
  /** What a good game gives: points, or milliseconds. */
  readonly good: number;
}

const MACHINES: readonly Machine[] = [
  { board: 'comet', name: 'Comet Tail Pinball', rule: 'best', good: 480_000_000_000 },
  { board: 'kraken', name: 'Kraken Cove Pinball', rule: 'best', good: 9_000_000_000 },
  { board: 'rally', name: 'Moonlit Rally', rule: 'fastest', good: 84_000 },
  { board: 'hoops', name: 'Rooftop Hoops', rule: 'best', good: 140 },
  { board: 'moths', name: 'Laser Moths', rule: 'best', good: 320_000 },
  { board: 'noodle', name: 'Noodle Panic', rule: 'best', good: 76_000 },
  { board: 'sled', name: 'Turbo Toboggan', rule: 'fastest', good: 52_000 },
  { board: 'disco', name: 'Disco Yeti', rule: 'best', good: 950_000 },
  { board: 'gnomes', name: 'Gnome Stomp', rule: 'best', good: 2400 },
  { board: 'crater', name: 'Crater Crawler', rule: 'best', good: 185_000 },
  { board: 'tin', name: 'Tin Can Canyon', rule: 'best', good: 12_000 },
  { board: 'tickets', name: 'Ticket Geyser', rule: 'total', good: 400 },
];

/** The first ones are the better players. */
const PLAYERS =
  `Nova Rook Juniper Zigzag Mango Biscuit Vex Pixie Otter Tilt Marlow Fizz Quill Dynamo Pepper
  Wren Gizmo Sprocket Luna Taco Bramble Echo Pickle Jinx Maple Ziggy Clover Waffles`.split(/\s+/);

interface TimedIntent {
  readonly at: number;
  readonly intent: Intent;
}

/** The changes that make the sample hall, oldest first. They are the same each time, but for their dates. */
export function samplePlay(now: number, timeZone: string): TimedIntent[] {
  const random = seededRandom('sample hall');
  const today = hallDay(now, timeZone);
  const thisMonth = monthOf(today);
  const setUp: Intent[] = [
    { kind: 'hall-settings', name: 'Sample Arcade' },
    ...MACHINES.map(({ board, name, rule }) => ({ kind: 'new-board', board, name, rule }) as const),
    league('last-month', 'Golden Flipper Cup', monthOf(thisMonth.first - 1)),
    league('this-month', 'Neon League', thisMonth),
    season(today),
  ];
  const changes = setUp.map((intent) => ({ at: now - (DAYS_OF_PLAY + 1) * MS_PER_DAY, intent }));

  for (let daysAgo = DAYS_OF_PLAY; daysAgo >= 0; daysAgo -= 1) {
    const evening = now - daysAgo * MS_PER_DAY;
    for (let left = SCORES_PER_DAY; left > 0; left -= 1) {
      const at = evening - (left - 1) * MINUTES_BETWEEN_SCORES * MINUTE_MS;
      const intent = randomScore(random, random(MACHINES.length + 1), random(PLAYERS.length));
      changes.push({ at, intent });
    }
    if (daysAgo % 7 === 0 && daysAgo <= SEASON_BEGAN_DAYS_AGO) {
      changes.push(...leagueNight(random).map((intent) => ({ at: evening, intent })));
    }
  }
  return changes;
}

function league(id: string, name: string, days: Days): Intent {
  const boards = MACHINES.slice(0, 8).map(({ board }) => board);
  return {
    kind: 'new-league',
    league: id,
    name,
    boards,
    days,
    points: DEFAULT_POINTS,
    boardsThatCount: 5,
  };
}

/** Seven nights, of which today is the fourth and the last is the final. */
function season(today: Day): Intent {
  const first = today - SEASON_BEGAN_DAYS_AGO;
  return {
    kind: 'new-league',
    league: 'season',
    name: 'Silver Ball Season',
    boards: MACHINES.slice(0, SEASON_MACHINES).map(({ board }) => board),
    days: { first, last: first + 6 * 7 },
    points: DEFAULT_SEASON_POINTS,
    boardsThatCount: null,
    season: { oneNight: true, bonus: true, boardPoints: null, roundsThatCount: 3, finalists: 4 },
  };
}

/** Most of the regulars play most of the season's machines. */
function leagueNight(random: Random): Intent[] {
  const turns = Array.from({ length: SEASON_PLAYERS * SEASON_MACHINES }, (_, turn) => turn);
  return turns
    .filter(() => random(6) > 0)
    .map((turn) => randomScore(random, turn % SEASON_MACHINES, Math.floor(turn / SEASON_MACHINES)));
}

function randomScore(random: Random, machine: number, player: number): Intent {
  const wordSearch = { board: ALL_TIME, rule: 'total', good: 3000 } as const;
  const { board, rule, good } = MACHINES[machine] ?? wordSearch;
  const form = 1 - player / PLAYERS.length / 4 - random(5000) / 10_000;
  const value = Math.round(rule === 'fastest' ? good * (2 - form) : good * form);
  return { kind: 'score', board, name: PLAYERS[player] ?? '', value };
}
