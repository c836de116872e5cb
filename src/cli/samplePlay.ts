import { MS_PER_DAY } from '../domain/calendar.ts';
import { seededRandom, type Random } from '../domain/game/random.ts';
import { DEFAULT_POINTS, monthOf } from '../domain/leagues/league.ts';
import { ALL_TIME } from '../domain/scores/boardIds.ts';
import type { Intent } from '../domain/scores/intents.ts';
import { hallDay, type Days } from '../domain/scores/periods.ts';
import type { Rule } from '../domain/scores/rules.ts';

const MINUTE_MS = 60_000;
const DAYS_OF_PLAY = 90;
const SCORES_PER_DAY = 10;
const MINUTES_BETWEEN_SCORES = 15;

interface Machine {
  readonly board: string;
  readonly name: string;
  readonly rule: Rule;
  /** What a good game gives: points, or milliseconds. */
  readonly good: number;
}

const MACHINES: readonly Machine[] = [
  { board: 'comet', name: 'Comet Tail Pinball', rule: 'best', good: 48_000_000 },
  { board: 'kraken', name: 'Kraken Cove Pinball', rule: 'best', good: 9_000_000 },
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
  ];
  const changes = setUp.map((intent) => ({ at: now - (DAYS_OF_PLAY + 1) * MS_PER_DAY, intent }));

  for (let daysAgo = DAYS_OF_PLAY; daysAgo >= 0; daysAgo -= 1) {
    for (let left = SCORES_PER_DAY; left > 0; left -= 1) {
      const at = now - daysAgo * MS_PER_DAY - (left - 1) * MINUTES_BETWEEN_SCORES * MINUTE_MS;
      changes.push({ at, intent: randomScore(random) });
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

function randomScore(random: Random): Intent {
  const wordSearch = { board: ALL_TIME, rule: 'total', good: 3000 } as const;
  const { board, rule, good } = MACHINES[random(MACHINES.length + 1)] ?? wordSearch;
  const player = random(PLAYERS.length);
  const form = 1 - player / PLAYERS.length / 4 - random(5000) / 10_000;
  const value = Math.round(rule === 'fastest' ? good * (2 - form) : good * form);
  return { kind: 'score', board, name: PLAYERS[player] ?? '', value };
}
