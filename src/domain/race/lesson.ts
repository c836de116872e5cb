import * as v from 'valibot';
import { countSchema, momentSchema, type Format } from '../saved.ts';
import { latestMoveAt } from './moves.ts';
import { elapsedAt, isAway } from './race.ts';
import { gamesOf, type PlayedRace, type SeatGame } from './standings.ts';

/** What one pupil spent on one word. `took` is in milliseconds. */
const effortSchema = v.object({ took: v.number(), hints: countSchema, misses: countSchema });

const reportSchema = v.object({
  race: v.string(),
  listName: v.string(),
  startedAt: momentSchema,
  /** The words in the order in which the lesson deals them. */
  words: v.pipe(v.array(v.string()), v.readonly()),
  pupils: v.array(
    v.object({
      name: v.string(),
      found: v.array(effortSchema),
      /** The word after the found ones. It is null for a pupil who has finished the list. */
      stuck: v.nullable(effortSchema),
    }),
  ),
});

export type LessonReport = v.InferOutput<typeof reportSchema>;
type Pupil = LessonReport['pupils'][number];
type Effort = v.InferOutput<typeof effortSchema>;

const MAX_REPORTS = 10;

/** The reports of the last lessons, newest first. They are stored apart from the race, so that they outlive it. */
export const LESSON_REPORTS_FORMAT: Format<LessonReport[]> = {
  key: 'lesson-report',
  version: 2,
  schema: v.array(reportSchema),
  // Version 1 held one report, or null.
  migrations: {
    1: v.pipe(
      v.unknown(),
      v.transform((report) => (report ? [report] : [])),
    ),
  },
};

/** An added report replaces an earlier one of the same lesson. */
export function withReports(
  saved: readonly LessonReport[],
  added: readonly LessonReport[],
): LessonReport[] {
  const others = saved.filter(({ race }) => !added.some((each) => each.race === race));
  return [...added, ...others].toSorted((a, b) => b.startedAt - a.startedAt).slice(0, MAX_REPORTS);
}

export interface WordSummary {
  readonly word: string;
  readonly foundBy: number;
  /** How many pupils have reached the word and not found it. */
  readonly stuck: number;
  /** The average time of everyone who has reached the word, in milliseconds. */
  readonly averageTime: number;
  /** How many pupils took a hint. */
  readonly hinted: number;
  readonly misses: number;
}

export function lessonReport(
  played: PlayedRace,
  words: readonly string[],
  now: number,
): LessonReport {
  const { id, source, startsAt, finalAt } = played.race;
  const end = finalAt ?? now;
  // A word's time runs only while the pupil is there.
  const lastThere = ({ seat, reportedEnd }: SeatGame): number =>
    reportedEnd ?? elapsedAt(played.race, isAway(seat, end) ? seat.seenAt : end);
  return {
    race: id,
    listName: (source.list === 'own' && source.name) || '',
    startedAt: startsAt ?? now,
    words,
    pupils: gamesOf(played)
      .map((game) => pupilOf(game, words.length, lastThere(game)))
      .toSorted(byName),
  };
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name);
}

function pupilOf(game: SeatGame, listLength: number, elapsed: number): Pupil {
  const { seat, moves, finds, sinceFind, end } = game;
  // A latecomer's first word is timed from their arrival, and not from the lesson's start.
  const arrival = Math.min(seat.arrivedAfter ?? 0, moves[0]?.at ?? Infinity);
  const beginningOf = (word: number): number => finds[word - 1]?.at ?? arrival;
  const until = Math.max(Math.min(elapsed, end), latestMoveAt(game), arrival);
  return {
    name: seat.name,
    found: finds.map(({ at, ...attempts }, word) => ({
      ...attempts,
      took: at - beginningOf(word),
    })),
    stuck:
      finds.length < listLength ? { ...sinceFind, took: until - beginningOf(finds.length) } : null,
  };
}

/** What the pupil spent on the lesson's nth word, if they have reached it. */
export function effortOn({ found, stuck }: Pupil, word: number): Effort | undefined {
  return word === found.length ? (stuck ?? undefined) : found[word];
}

/** The words that someone has reached. The hardest is the one that cost a typical pupil most time, for each find. */
export function hardestWords({ words, pupils }: LessonReport): WordSummary[] {
  const summaries = words.flatMap((word, index) => {
    const efforts = pupils.flatMap((pupil) => effortOn(pupil, index) ?? []);
    if (efforts.length === 0) return [];
    const total = (part: keyof Effort): number =>
      efforts.reduce((sum, each) => sum + each[part], 0);
    const foundBy = pupils.filter(({ found }) => index < found.length).length;
    const summary = {
      word,
      foundBy,
      stuck: efforts.length - foundBy,
      averageTime: Math.round(total('took') / efforts.length),
      hinted: efforts.filter(({ hints }) => hints > 0).length,
      misses: total('misses'),
    };
    // The middle time is used, which one pupil who has wandered off cannot move.
    const times = efforts.map(({ took }) => took).toSorted((a, b) => a - b);
    const typical = times[Math.floor((times.length - 1) / 2)] ?? 0;
    return { summary, cost: (typical * efforts.length) / Math.max(1, foundBy) };
  });
  return summaries.toSorted((a, b) => b.cost - a.cost).map(({ summary }) => summary);
}
