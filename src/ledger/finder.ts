import { amended, laterOwners, type Amendments } from '../domain/scores/amendments.ts';
import {
  changesOf,
  isReversal,
  summaryOf,
  type Entry,
  type Numbered,
} from '../domain/scores/entries.ts';
import { BEST_EVER, entryIdOf, scoreId, scoresIn, type Score } from '../domain/scores/score.ts';
import { ROWS_A_STEP } from '../domain/steps.ts';
import type { Caches } from './caches.ts';
import type { LedgerReader } from './storage.ts';
import { TAGS } from './tags.ts';
import { parseEntry } from './wholeLedger.ts';

const SUMMARIES_A_READ = 30;

/** An entry without its rows, and the scores in it that were asked for. */
export interface Found extends Numbered<Entry> {
  readonly scores: readonly Score[];
}

/** Whose scores an entry has changed, other than by adding to them. */
export interface Reach {
  /** Undefined if it may be anyone's, as when an import is undone. */
  readonly players: readonly string[] | undefined;
  /** No score in an entry before this number is affected. */
  readonly from: number;
}

/** Finds entries and scores within one transaction. */
export interface Finder {
  readonly summary: (id: string) => Promise<Numbered<Entry> | undefined>;
  /** Entries without their rows, newest first, read as far as they are asked for. */
  readonly summaries: (tag: string | undefined, before?: number) => AsyncGenerator<Numbered<Entry>>;
  /** A reversal, followed by what it reverses, and so on down to a change. */
  readonly chain: (id: string) => Promise<Numbered<Entry>[]>;
  readonly score: (entry: string, index: number | undefined) => Promise<Score | undefined>;
  /** The entries about some players, newest first, each with the scores that are theirs now. */
  readonly about: (
    players: readonly string[],
    filter?: { board?: string; before?: number },
  ) => AsyncGenerator<Found>;
  /** Visits an entry's scores, an import's rows included, and lets other work run in the middle of a large one. */
  readonly visit: (
    entry: Numbered<Entry>,
    board: string | undefined,
    visitor: (score: Score) => void,
  ) => Promise<void>;
  readonly reachOf: (entry: Numbered<Entry>) => Promise<Reach | undefined>;
  /** Lets other work run. It waits for a read which, unlike a timer, keeps the transaction open. */
  readonly pause: () => Promise<unknown>;
}

export function createFinder(
  reader: LedgerReader,
  length: number,
  amendments: Amendments,
  caches: Caches,
): Finder {
  const pause = (): Promise<unknown> => reader.summary('');

  async function summary(id: string): Promise<Numbered<Entry> | undefined> {
    if (id === BEST_EVER.entry.id) return BEST_EVER;
    const found = await reader.summary(id);
    return found && { seq: found.seq, entry: parseEntry(found.entry) };
  }

  async function* summaries(
    tag: string | undefined,
    before = Infinity,
  ): AsyncGenerator<Numbered<Entry>> {
    for (let next: number | undefined = Math.min(before, length + 1); next !== undefined;) {
      const read = await reader.summariesBefore(tag, next, SUMMARIES_A_READ);
      for (const { seq, entry } of read) yield { seq, entry: parseEntry(entry) };
      next = read[SUMMARIES_A_READ - 1]?.seq;
    }
  }

  async function withRows(found: Numbered<Entry>): Promise<Numbered<Entry>> {
    const { seq, entry } = found;
    if (summaryOf(entry) === entry) return found;
    const read = async (): Promise<Entry> =>
      parseEntry((await reader.entries(seq - 1, 1))[0]?.entry);
    return { seq, entry: await caches.wholeEntry(seq, read) };
  }

  async function chain(id: string): Promise<Numbered<Entry>[]> {
    const found = await summary(id);
    if (!found) return [];
    return isReversal(found.entry) ? [found, ...(await chain(found.entry.entry))] : [found];
  }

  /** The ids of the scores that corrections have given to these players, and the entries that hold them. */
  async function giftsTo(
    players: readonly string[],
    board: string | undefined,
  ): Promise<{ ids: Set<string>; entries: Numbered<Entry>[] }> {
    const changes = players
      .flatMap((player) => amendments.gifts.get(player) ?? [])
      .map(({ change }) => change);
    const ids = new Set(
      changes.flatMap((change) =>
        'scores' in change && (!board || change.board === board) ? change.scores : [],
      ),
    );
    return { ids, entries: await summariesOfScores(ids) };
  }

  async function summariesOfScores(ids: Iterable<string>): Promise<Numbered<Entry>[]> {
    const found = await Promise.all([...new Set(Array.from(ids, entryIdOf))].map(summary));
    return found.filter((each) => each !== undefined);
  }

  return {
    summary,
    summaries,
    chain,
    pause,

    async score(id, index) {
      const found = await summary(id);
      const [score] = found
        ? scoresIn(await withRows(found), undefined, (_, at) => at === (index ?? 0))
        : [];
      return score && score.index === index ? amended(amendments, score) : undefined;
    },

    async *about(players, { board, before = Infinity } = {}) {
      const gifts = await giftsTo(players, board);
      const others = [...gifts.entries, BEST_EVER]
        .filter(({ seq }) => seq < before)
        .toSorted((a, b) => b.seq - a.seq);
      const tagged = players.map((player) => summaries(TAGS.player(player, board), before));

      for await (const { found, source } of newestFirst([
        ...tagged,
        summaries(TAGS.large(board), before),
        others.values(),
      ])) {
        const isGift = (index: number): boolean =>
          gifts.ids.has(found.entry.id) || gifts.ids.has(scoreId(found.entry.id, index));
        const isWanted = (player: string, index: number): boolean =>
          players.includes(player) || (gifts.ids.size > 0 && isGift(index));
        const scores = Array.from(scoresIn(await withRows(found), board, isWanted), (score) =>
          amended(amendments, score),
        );
        const own = scores.filter(({ player }) => players.includes(player));
        if (own.length > 0 || source < tagged.length) yield { ...found, scores: own };
      }
    },

    async visit(entry, board, visitor) {
      let count = 0;
      for (const score of scoresIn(await withRows(entry), board)) {
        visitor(amended(amendments, score));
        if ((count += 1) % ROWS_A_STEP === 0) await pause();
      }
    },

    async reachOf(found) {
      const links = isReversal(found.entry)
        ? [found, ...(await chain(found.entry.entry))]
        : [found];
      const { seq, entry: change } = links.at(-1) ?? found;
      const [row] = links.flatMap(({ entry }) => ('row' in entry && entry.row) || []);
      if (row) {
        return {
          players: [row.player, ...laterOwners(amendments, scoreId(change.id, row.index))],
          from: seq,
        };
      }

      const isReversed = links.length > 1;
      const changes = changesOf(change);
      if (changes.some(({ kind }) => kind === 'clear')) return { players: undefined, from: 0 };
      const amendedIds = changes.flatMap((each) => ('scores' in each ? each.scores : []));
      const from = (await summariesOfScores(amendedIds)).reduce(
        (least, each) => Math.min(least, each.seq),
        seq,
      );
      if (isReversed && changes.some(({ kind }) => kind === 'scores')) {
        return { players: undefined, from };
      }

      const reversed = isReversed ? [...scoresIn({ seq, entry: change })] : [];
      const players = new Set([
        ...reversed.map(({ player }) => player),
        ...changes.flatMap((each) => ('scores' in each ? each.players : [])),
        ...[...amendedIds, ...reversed.map(({ id }) => id)].flatMap((id) =>
          laterOwners(amendments, id),
        ),
      ]);
      return players.size > 0 ? { players: [...players], from } : undefined;
    },
  };
}

/** Merges lists that are each newest first. An entry that is in several comes once, with the first list that has it. */
async function* newestFirst(
  sources: readonly (
    AsyncIterator<Numbered<Entry>, unknown> | Iterator<Numbered<Entry>, unknown>
  )[],
): AsyncGenerator<{ found: Numbered<Entry>; source: number }> {
  const advance = async (source: number): Promise<Numbered<Entry> | undefined> => {
    const next = await sources[source]?.next();
    return next?.done === false ? next.value : undefined;
  };
  const heads = await Promise.all(sources.map((_, source) => advance(source)));
  for (let last = Infinity; ;) {
    const newest = Math.max(...heads.map((head) => head?.seq ?? -1));
    const source = heads.findIndex((head) => head?.seq === newest);
    const found = heads[source];
    if (!found) return;
    if (newest < last) yield { found, source };
    last = newest;
    heads[source] = await advance(source);
  }
}
