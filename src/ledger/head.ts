import * as v from 'valibot';
import { firstOfMonth } from '../domain/months.ts';
import { countSchema, type Format } from '../domain/saved.ts';
import { isReversal, summaryOf, changesOf, type Entry } from '../domain/scores/entries.ts';
import { BEST_EVER, dayPlayed } from '../domain/scores/score.ts';
import { ROWS_A_STEP, type Steps } from '../domain/steps.ts';
import { ownTags, subjectTags, TAGS } from './tags.ts';

const entryNumbers = v.record(v.string(), countSchema);

const headSchema = v.object({
  /** The epoch changes with each restore, which makes every cache from before it wrong. */
  epoch: v.string(),
  length: countSchema,
  /** About how large the entries are in a backup. */
  bytes: countSchema,
  /** For the hall, the amendments, the players and each board: the number of the last entry that changed it. */
  changed: entryNumbers,
  /** For each month, by its first day: the numbers of the first and the last entry with a score of that month. */
  months: v.record(v.string(), v.tuple([countSchema, countSchema])),
  /** The entries are still those of version 2, and must be migrated before anything reads them. */
  needsMigration: v.optional(v.literal(true)),
});

/** The one record that every append rewrites. It tells a reader whether anything has changed. */
export type Head = v.InferOutput<typeof headSchema>;

export const HEAD_FORMAT: Format<Head> = {
  key: 'ledger',
  version: 2,
  schema: headSchema,
  migrations: {
    1: v.pipe(
      v.omit(headSchema, ['months']),
      v.transform((head) => ({ ...head, months: {}, needsMigration: true })),
    ),
  },
};

export interface EntryRecord {
  readonly seq: number;
  readonly tags: readonly string[];
  readonly summary: Entry;
  /** The entry with its rows, if it has any. It is stored apart, so that the history never loads it. */
  readonly whole: Entry | undefined;
}

export function emptyHead(epoch: string): Head {
  return { epoch, length: 0, bytes: 0, changed: {}, months: {} };
}

/**
 * Begins to add entries after a head: `recordOf` numbers and tags each, and moves the new `head` on.
 * `known` holds the earlier entries that the new ones reverse, oldest first.
 */
export function extend(
  before: Head,
  known: readonly Entry[] = [],
): { head: Head; recordOf: (entry: Entry) => Steps<EntryRecord> } {
  const head = { ...before, changed: { ...before.changed }, months: { ...before.months } };
  const subjects = new Map<string, readonly string[]>();

  /** A reversal is about whatever the entry that it reverses is about. */
  function noteSubjects(entry: Entry): readonly string[] {
    const own = subjectTags(entry);
    const tags = isReversal(entry) && own.length === 0 ? (subjects.get(entry.entry) ?? []) : own;
    subjects.set(entry.id, tags);
    return tags;
  }
  [BEST_EVER.entry, ...known].forEach(noteSubjects);

  function* recordOf(entry: Entry): Steps<EntryRecord> {
    const seq = (head.length += 1);
    head.bytes += yield* bytesInBackup(entry);
    const tags = [...new Set([...noteSubjects(entry), ...ownTags(entry)])];
    for (const tag of tags.filter(TAGS.isFollowed)) head.changed[tag] = seq;
    for (const change of changesOf(entry)) {
      const day =
        change.kind === 'score' || change.kind === 'scores'
          ? dayPlayed(change.playedOn, entry.day)
          : null;
      if (day === null) continue;
      const month = firstOfMonth(day);
      head.months[month] = [head.months[month]?.[0] ?? seq, seq];
    }
    const summary = summaryOf(entry);
    return { seq, tags, summary, whole: summary === entry ? undefined : entry };
  }
  return { head, recordOf };
}

const encoder = new TextEncoder();
const bytesOf = (value: unknown): number => encoder.encode(JSON.stringify(value)).length;

/** An import's rows are measured a few at a time. */
function* bytesInBackup(entry: Entry): Steps<number> {
  let bytes = bytesOf(summaryOf(entry)) + ','.length;
  for (const change of changesOf(entry)) {
    if (change.kind !== 'scores') continue;
    for (let from = 0; from < change.names.length; from += ROWS_A_STEP) {
      for (const column of [change.players, change.names, change.values]) {
        bytes += bytesOf(column.slice(from, from + ROWS_A_STEP));
      }
      yield;
    }
  }
  return bytes;
}
