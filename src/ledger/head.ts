import * as v from 'valibot';
import { countSchema, type Format } from '../domain/saved.ts';
import {
  boardsOf,
  changesOf,
  isHallChange,
  playersOf,
  withoutRows,
  type Entry,
} from '../domain/scores/entries.ts';
import { nameKey } from '../domain/scores/names.ts';

export interface EntryRecord {
  readonly seq: number;
  readonly tags: readonly string[];
  readonly line: Entry;
  /** The entry with its rows, if it has any. Stored apart, so that history never loads it. */
  readonly whole: Entry | undefined;
}

/** What an entry can be found by. */
export const TAGS = {
  hall: 'hall',
  voids: 'voids',
  board: (id: string): string => `board:${id}`,
  device: (id: string): string => `device:${id}`,
  /** Cut short, since an index bounds its keys. Whoever reads by it checks the whole name. */
  player: (name: string): string => `player:${encodeURIComponent(nameKey(name)).slice(0, 100)}`,
};

const places = v.record(v.string(), countSchema);

const headSchema = v.object({
  /** Differs after a restore, which makes everything that was worked out before it wrong. */
  epoch: v.string(),
  length: countSchema,
  /** Of the entries as a backup writes them. */
  bytes: countSchema,
  /** For the hall, the voids and each board: the place of the last entry that changed it. */
  changed: places,
  /** And of the last void among those. A replay from before that has to start over. */
  voided: places,
});

/** The one record that every append rewrites. It tells a reader whether there is any news. */
export type Head = v.InferOutput<typeof headSchema>;

export const HEAD_FORMAT: Format<Head> = { key: 'ledger', version: 1, schema: headSchema };

export function emptyHead(epoch: string): Head {
  return { epoch, length: 0, bytes: 0, changed: {}, voided: {} };
}

/** `recordOf` numbers each further entry, and moves `head` on. `known` has what their voids refer to. */
export function extend(
  before: Head,
  known: readonly Entry[] = [],
): { head: Head; recordOf: (entry: Entry) => EntryRecord } {
  const head = { ...before, changed: { ...before.changed }, voided: { ...before.voided } };
  const affected = new Map<string, readonly string[]>();
  const encoder = new TextEncoder();

  function follow(entry: Entry): readonly string[] {
    const tags = entry.kind === 'void' ? (affected.get(entry.entry) ?? []) : replayTags(entry);
    affected.set(entry.id, tags);
    return tags;
  }
  known.forEach(follow);

  function recordOf(entry: Entry): EntryRecord {
    const seq = (head.length += 1);
    head.bytes += encoder.encode(JSON.stringify(entry)).length + 1;
    for (const tag of follow(entry)) {
      head.changed[tag] = seq;
      if (entry.kind === 'void') head.voided[tag] = seq;
    }
    if (entry.kind === 'void') head.changed[TAGS.voids] = seq;

    const own = entry.kind === 'void' ? [TAGS.voids] : replayTags(entry);
    const tags = new Set([...own, TAGS.device(entry.device), ...playersOf(entry).map(TAGS.player)]);
    const line = withoutRows(entry);
    return { seq, tags: [...tags], line, whole: line === entry ? undefined : entry };
  }
  return { head, recordOf };
}

function replayTags(entry: Entry): string[] {
  const boards = boardsOf(entry).map(TAGS.board);
  return changesOf(entry).some(isHallChange) ? [TAGS.hall, ...boards] : boards;
}
