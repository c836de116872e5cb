import * as v from 'valibot';
import { hardestWords, pupilOf, type Pupil } from '../../domain/race/lesson.ts';
import { MOST_RACERS, RACE_FORMAT, seatOf, setupOf } from '../../domain/race/race.ts';
import { ok } from '../../domain/result.ts';
import { countSchema } from '../../domain/saved.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { Dependency } from '../../ledger/view.ts';
import type { RaceSummary, RaceView, SeatView } from '../../protocol/race.ts';
import { defineView, storedDocument, type SharedViewContext } from '../context.ts';
import type { LiveRace } from './liveRace.ts';

/** A phone hears of its place at most once a second, however many are racing. */
const EVERY_SECOND: Dependency<SharedViewContext>[] = [
  storedDocument(RACE_FORMAT),
  async ({ server, reader }) => {
    const live = await server.readRace(reader);
    return live && [live.phase, Math.floor(live.now / 1000)];
  },
];

const everyMove: Dependency<SharedViewContext> = async ({ server, reader }) =>
  (await server.readRace(reader))?.moveCount;

/** Each of these answers null while there is no race. */
export const RACE_VIEWS = {
  race: defineView({
    query: v.object({ limit: v.pipe(countSchema, v.maxValue(MOST_RACERS)) }),
    access: 'guest',
    audience: 'role',
    dependsOn: [...EVERY_SECOND, everyMove],
    answer: (context, { limit }) =>
      fromRace(context, (live): RaceView => {
        const { racers, phase, isOnWall } = live;
        const summary = summaryOf(live);
        const leaders = summary.isLesson ? [] : racers.slice(0, limit);
        const found = racers.reduce((sum, { life }) => sum + life.words, 0);
        const finished = racers.filter(({ life }) => life.words >= summary.length).length;
        return {
          ...summary,
          isOnWall,
          racers: phase === 'lobby' ? racers : leaders,
          found,
          finished,
        };
      }),
  }),

  seat: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'device',
    dependsOn: EVERY_SECOND,
    answer: (context) =>
      fromRace(context, (live): SeatView => ({
        ...summaryOf(live),
        you: youIn(live, context.caller.device),
      })),
  }),

  /** The caller's game. It is null before the countdown, and for anyone who is not racing. */
  'race-game': defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'device',
    dependsOn: EVERY_SECOND,
    answer: (context) =>
      fromRace(context, ({ race, progress }) => {
        const seat = seatOf(race, context.caller.device);
        if (!seat || seat.isLate || race.startsAt === null) return null;
        return { race: race.id, setup: setupOf(race), moves: progress.get(seat.name)?.moves ?? [] };
      }),
  }),

  'race-desk': defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    dependsOn: EVERY_SECOND,
    answer: (context) =>
      fromRace(context, (live) => {
        const { race, racers, grids } = live;
        const isLesson = race.mode.kind === 'lesson';
        return {
          asks: race.asks,
          late: race.seats.filter(({ isLate }) => isLate).map(({ name }) => name),
          pupils: isLesson ? racers.toSorted(byName) : [],
          hardest: isLesson ? hardestWords(grids.words(), pupilsOf(live)) : [],
        };
      }),
  }),

  lesson: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    dependsOn: EVERY_SECOND,
    answer: (context) =>
      fromRace(context, (live) =>
        live.race.mode.kind === 'lesson'
          ? { words: live.grids.words(), pupils: pupilsOf(live) }
          : null,
      ),
  }),
};

async function fromRace<Value>(
  { server, reader }: SharedViewContext,
  answer: (live: LiveRace) => Value,
): Promise<Outcome<Value | null>> {
  const live = await server.readRace(reader);
  return ok(live ? answer(live) : null);
}

function summaryOf({ race, grids, phase, racers }: LiveRace): RaceSummary {
  const { id, mode, source, startsAt, endedAt } = race;
  const list = {
    list: source.list,
    listName: (source.list === 'own' && source.name) || '',
    length: grids.length,
  };
  return {
    id,
    isLesson: mode.kind === 'lesson',
    ...list,
    phase,
    startsAt,
    endedAt,
    players: racers.length,
  };
}

function youIn({ race, racers }: LiveRace, device: string): SeatView['you'] {
  const seat = seatOf(race, device);
  const racer = seat && racers.find(({ name }) => name === seat.name);
  if (racer) {
    const place = race.mode.kind === 'lesson' ? null : racer.rank;
    return { status: 'seated', name: racer.name, words: racer.life.words, place };
  }
  if (seat) return { status: 'late', name: seat.name };
  const ask = race.asks.find((each) => each.device === device);
  if (ask) return { status: ask.reason, name: ask.name };
  return { status: race.removed.some((each) => each.device === device) ? 'removed' : 'new' };
}

function pupilsOf({ racers, progress }: LiveRace): Pupil[] {
  return racers.toSorted(byName).map(({ name }) => pupilOf(name, progress.get(name)?.moves ?? []));
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name);
}
