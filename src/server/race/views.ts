import { hardestWords, pupilOf, type Pupil } from '../../domain/race/lesson.ts';
import { RACE_FORMAT, seatOf, setupOf } from '../../domain/race/race.ts';
import { ok } from '../../domain/result.ts';
import type {
  RaceDesk,
  RaceSummary,
  RaceView,
  RoomAnswers,
  SeatView,
} from '../../protocol/race.ts';
import type { Caller, Room, RoomView } from '../context.ts';
import type { LiveRace } from './liveRace.ts';

/** Follows every move, for the wall and the attendant. */
export function raceView(room: Room, limit: number): RoomView<RaceView | null> {
  return viewOfRace(room, 'every move', (live) => {
    const { racers, phase, isOnWall } = live;
    const facts = summaryOf(live);
    const leaders = facts.isLesson ? [] : racers.slice(0, limit);
    const found = racers.reduce((sum, { life }) => sum + life.words, 0);
    const finished = racers.filter(({ life }) => life.words >= facts.length).length;
    return { ...facts, isOnWall, racers: phase === 'lobby' ? racers : leaders, found, finished };
  });
}

/** A phone hears of its place at most once a second, however many are racing. */
export function seatView(room: Room, { device }: Caller): RoomView<SeatView | null> {
  return viewOfRace(room, 'every second', (live) => ({
    ...summaryOf(live),
    you: youIn(live, device),
  }));
}

export function gameView(room: Room, { device }: Caller): RoomView<RoomAnswers['race-game']> {
  return viewOfRace(room, 'every second', ({ race, progress }) => {
    const seat = seatOf(race, device);
    if (!seat || seat.isLate || race.startsAt === null) return null;
    return { race: race.id, setup: setupOf(race), moves: progress.get(seat.name)?.moves ?? [] };
  });
}

export function deskView(room: Room): RoomView<RaceDesk | null> {
  return viewOfRace(room, 'every second', (live) => {
    const { race, racers, grids } = live;
    const late = race.seats.filter(({ isLate }) => isLate).map(({ name }) => name);
    const isLesson = race.mode.kind === 'lesson';
    const pupils = isLesson ? racers.toSorted(byName) : [];
    return {
      asks: race.asks,
      late,
      pupils,
      hardest: isLesson ? hardestWords(grids.words(), pupilsOf(live)) : [],
    };
  });
}

export function lessonView(room: Room): RoomView<RoomAnswers['lesson']> {
  return viewOfRace(room, 'every second', (live) =>
    live.race.mode.kind === 'lesson' ? { words: live.grids.words(), pupils: pupilsOf(live) } : null,
  );
}

function viewOfRace<Value>(
  { readRace }: Room,
  pace: 'every move' | 'every second',
  answer: (live: LiveRace) => Value,
): RoomView<Value | null> {
  return {
    async revision(_, reader) {
      const live = await readRace(reader);
      if (!live) return '';
      const moves = pace === 'every move' && live.moveCount;
      return `${await reader.documents.revision(RACE_FORMAT)} ${live.phase} ${Math.floor(live.now / 1000)} ${moves}`;
    },
    async answer(_, reader) {
      const live = await readRace(reader);
      return ok(live ? answer(live) : null);
    },
  };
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
