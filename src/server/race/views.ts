import * as v from 'valibot';
import { isLesson } from '../../domain/game/modes.ts';
import { byName, hardestWords, lessonReport, type LessonReport } from '../../domain/race/lesson.ts';
import { isAway, MAX_RACERS, movesKey, setupOf } from '../../domain/race/race.ts';
import { resultsId, resultsIntent } from '../../domain/race/results.ts';
import type { Race } from '../../domain/race/savedRace.ts';
import { hasGame, seatNamed, seatOf } from '../../domain/race/seats.ts';
import { isUnderWay } from '../../domain/race/standings.ts';
import { ok, type Result } from '../../domain/result.ts';
import { countSchema } from '../../domain/saved.ts';
import { undoneBy } from '../../domain/scores/amendments.ts';
import { MAX_BOARDS } from '../../domain/scores/settings.ts';
import type { Hall } from '../../domain/scores/hall.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import type { NameNews, RaceSummary, RaceView, SeatView } from '../../protocol/race.ts';
import { defineView, type SharedViewContext } from '../context.ts';
import type { LiveRace } from './liveRace.ts';
import { reportsIn } from './results.ts';

export const RACE_VIEWS = {
  race: defineView({
    query: v.object({ limit: v.pipe(countSchema, v.maxValue(MAX_RACERS)) }),
    access: 'guest',
    audience: 'role',
    answer: (context, { limit }) =>
      fromRace(context, (live): RaceView => {
        const { race, racers, grids, phase, isOnWall, missing } = live;
        const listed = phase === 'lobby' ? racers : racers.slice(0, limit);
        return {
          ...summaryOf(live, context.hall),
          isOnWall,
          racers: isLesson(race) ? [] : listed,
          missing: phase === 'closing' && !isLesson(race) ? missing : [],
          found: racers.reduce((sum, { life }) => sum + life.words, 0),
          finished: racers.filter(({ life }) => life.words >= grids.length).length,
        };
      }),
  }),

  /** A device that watches this view counts as present at the race. */
  seat: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'device',
    answer: (context) =>
      fromRace(context, (live): SeatView => ({
        ...summaryOf(live, context.hall),
        you: youIn(live, context.caller.device),
      })),
  }),

  /** Tells a guest on another page that their game is on, without counting them as present. */
  'race-call': defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'device',
    answer: (context) =>
      fromRace(context, ({ race, racers, missing, phase }) => {
        const seat = seatOf(race, context.caller.device);
        const isDone = racers.find(({ name }) => name === seat?.name)?.isDone;
        const canPlay = hasGame(race, seat) && !isDone && ['countdown', 'running'].includes(phase);
        // A phone that was closed in an outage sends its last moves once it is back on the race's page.
        const isOn = canPlay || (seat && isUnderWay(phase) && missing.includes(seat.name));
        return isOn ? { race: race.id, isLesson: isLesson(race) } : null;
      }),
  }),

  /** The caller's game. It is null before the countdown, and for anyone who is not racing. */
  'race-game': defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'device',
    answer: (context) =>
      fromRace(context, ({ race, progress }) => {
        const seat = seatOf(race, context.caller.device);
        if (!seat || !hasGame(race, seat)) return null;
        return {
          race: race.id,
          setup: setupOf(race),
          moves: progress.get(movesKey(seat))?.moves ?? [],
        };
      }),
  }),

  'race-desk': defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    answer: (context) =>
      fromRace(context, (live) => {
        const { race, racers, now } = live;
        const { settings } = context.hall;
        const racing = new Set(racers.map(({ name }) => name));
        const others = race.seats.filter(({ name }) => !racing.has(name));
        const late = others.filter((seat) => seat.status === 'waiting' && !isAway(seat, now));
        const report = runningLessonReport(live);
        return {
          asks: race.nameRequests.map((request) => {
            const held = seatNamed(race.seats, request.name);
            return { ...request, isInUse: held !== undefined && !isAway(held, now) };
          }),
          late: late.map(({ name }) => name),
          absent: others.filter((seat) => !late.includes(seat)).map(({ name }) => name),
          missing: live.phase === 'closing' ? live.missing : [],
          removed: race.removed.map(({ name }) => name),
          pupils: isLesson(race) ? racers.toSorted(byName) : [],
          hardest: report ? hardestWords(report) : [],
          /** The results would need a new board, and the hall cannot take another. */
          lacksBoard:
            settings.boards.length >= MAX_BOARDS &&
            resultsIntent(race, racers, settings)?.create !== undefined,
        };
      }),
  }),

  /** Each pupil's words, in the lesson that is running or else in the latest report. `race` picks any of those. */
  lesson: defineView({
    query: v.object({ race: v.optional(idSchema) }),
    access: 'staff',
    audience: 'role',
    answer(context, { race: wanted }) {
      const running = context.race && runningLessonReport(context.race);
      const reports = running ? [running, ...reportsIn(context)] : reportsIn(context);
      return ok(reports.find(({ race }) => !wanted || race === wanted) ?? null);
    },
  }),

  'lesson-reports': defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    answer: (context) => ok(reportsIn(context)),
  }),

  /** A summary of the saved report that `race` names, or else of the latest. */
  'lesson-report': defineView({
    query: v.object({ race: v.optional(idSchema) }),
    access: 'staff',
    audience: 'role',
    answer(context, { race: wanted }) {
      const saved = reportsIn(context);
      const report = saved.find(({ race }) => race === wanted) ?? saved[0];
      if (!report) return ok(null);
      return ok({
        ...headOf(report),
        pupils: report.pupils.length,
        hardest: hardestWords(report),
        saved: saved.map(headOf),
      });
    },
  }),
};

/** Answers null while there is no race. */
function fromRace<Value>(
  { race }: SharedViewContext,
  answer: (live: LiveRace) => Value,
): Result<Value | null, never> {
  return ok(race ? answer(race) : null);
}

function summaryOf({ race, grids, phase, racers }: LiveRace, hall: Hall): RaceSummary {
  const { id, source, startsAt, endedAt } = race;
  return {
    id,
    isLesson: isLesson(race),
    list: source.list,
    listName: (source.list === 'own' && source.name) || '',
    length: grids.length,
    phase,
    startsAt,
    endedAt,
    players: racers.length,
    isTakenBack: undoneBy(hall.amendments, resultsId(id)) !== undefined,
  };
}

function headOf({
  race,
  listName,
  startedAt,
}: LessonReport): Omit<LessonReport, 'words' | 'pupils'> {
  return { race, listName, startedAt };
}

function youIn({ race, racers, progress }: LiveRace, device: string): SeatView['you'] {
  const seat = seatOf(race, device);
  const news = newsFor(race, device);
  if (!seat) {
    const removed = race.removed.find((each) => each.device === device);
    return news ?? (removed ? { status: 'removed', name: removed.name } : { status: 'new' });
  }

  const { name, status } = seat;
  if (status === 'waiting') return { status: 'late', name, news };
  const racer = racers.find((each) => each.name === name);
  const ranked = isLesson(race) ? undefined : racer;
  return {
    status: 'seated',
    name,
    news,
    words: racer?.life.words ?? 0,
    moves: progress.get(movesKey(seat))?.moves.length ?? 0,
    place: ranked?.rank ?? null,
  };
}

function newsFor({ nameRequests, notices }: Race, device: string): NameNews | null {
  const request = nameRequests.find((each) => each.device === device);
  if (request) return { status: request.reason, name: request.name };
  const notice = notices.find((each) => each.device === device);
  return notice ? { status: notice.kind, name: notice.name } : null;
}

function runningLessonReport(live: LiveRace): LessonReport | undefined {
  const isOn = isLesson(live.race) && ['running', 'closing'].includes(live.phase);
  return isOn ? lessonReport(live, live.grids.words(), live.now) : undefined;
}
