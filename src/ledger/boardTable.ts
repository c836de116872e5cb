import * as v from 'valibot';
import { firstOfMonth } from '../domain/months.ts';
import { countSchema, momentSchema } from '../domain/saved.ts';
import { changesOf, type Entry, type Numbered } from '../domain/scores/entries.ts';
import type { Board } from '../domain/scores/hall.ts';
import type { Days } from '../domain/scores/periods.ts';
import type { Ranking } from '../domain/scores/ranking.ts';
import { namesSchema, numbersSchema } from '../domain/scores/schemas.ts';
import type { Score } from '../domain/scores/score.ts';
import { countsIn, joinTallies, tallyOf, type Tally } from '../domain/scores/tally.ts';
import type { EntrySource, Projection } from './caches.ts';
import type { Finder } from './finder.ts';
import type { Head } from './head.ts';
import { TAGS } from './tags.ts';
import { parseEntry } from './wholeLedger.ts';

const bonusSchema = v.object({
  entry: v.string(),
  seq: countSchema,
  at: momentSchema,
  /** An `earlier` bonus is already part of the scores that came from another hall. */
  kind: v.picklist(['first', 'again', 'earlier']),
});

const latestSchema = v.nullable(
  v.object({ entry: v.string(), seq: countSchema, player: v.string() }),
);

/** One board's standing scores in one period, as a tally for each player id. Merges and bans are applied in ranking. */
export interface BoardTable {
  readonly tallies: Map<string, Tally>;
  /** Every bonus, undone or not. */
  readonly bonuses: v.InferOutput<typeof bonusSchema>[];
  /** The board's latest entry, if that was a new score: it makes a row glow, and may be a record. */
  latest: v.InferOutput<typeof latestSchema>;
  /** The table has met points on a board of times, or the other way round. Such a table is never committed, so this is not saved. */
  hasMisfit?: true;
  /** The ranking is kept until the table or the players change, so it is made once however many read it. */
  ranked?: { readonly playersAsOf: number | undefined; readonly ranking: Ranking } | undefined;
}

const columns = {
  values: numbersSchema,
  reached: numbersSchema,
  firsts: numbersSchema,
  firstDays: numbersSchema,
};

const schema = v.pipe(
  v.object({ ids: namesSchema, ...columns, bonuses: v.array(bonusSchema), latest: latestSchema }),
  v.transform(({ ids, values, reached, firsts, firstDays, bonuses, latest }): BoardTable => {
    const tallies = new Map<string, Tally>();
    ids.forEach((id, row) =>
      tallies.set(id, {
        value: values[row] ?? 0,
        reached: reached[row] ?? 0,
        first: firsts[row] ?? 0,
        firstDay: firstDays[row] ?? 0,
      }),
    );
    return { tallies, bonuses, latest };
  }),
);

const start = (): BoardTable => ({ tallies: new Map(), bonuses: [], latest: null });

/** `slot` names the cache. Today's table takes the place of yesterday's, since both have the slot `today`. */
export function tableProjection(
  { id: board, rule }: Board,
  { slot, days }: { readonly slot: string; readonly days: Days | undefined },
  head: Head,
  finder: Finder,
): Projection<BoardTable> {
  function count(table: BoardTable, score: Score): void {
    if (!score.stands || !countsIn(score, days)) return;
    if (score.isTime !== (rule === 'fastest')) table.hasMisfit = true;
    else {
      table.tallies.set(
        score.player,
        joinTallies(rule, table.tallies.get(score.player), tallyOf(rule, score)),
      );
    }
  }

  async function catchUp(
    table: BoardTable,
    after: number,
    entriesAfter: EntrySource,
  ): Promise<BoardTable> {
    const [from, to] = entriesWithScoresOf(days, head);
    // A period that is over can be changed only by an amendment.
    if (to <= after && (head.changed[TAGS.amendments] ?? 0) <= after) return table;
    const toRecount = new Set<string>();
    table.ranked = undefined;

    for await (const step of entriesAfter(Math.max(after, from - 1))) {
      for (const found of step.map(({ seq, entry }) => ({ seq, entry: parseEntry(entry) }))) {
        const reach = after >= 0 ? await finder.reachOf(found) : undefined;
        if (reach && !reach.players) return catchUp(start(), -1, entriesAfter);
        reach?.players?.forEach((player) => toRecount.add(player));
        await finder.visit(found, board, (score) => count(table, score));
        noteEntry(table, board, found);
      }
      // A new table gets each score as it is now, so the entries after its period have nothing to add.
      if (after < 0 && (step.at(-1)?.seq ?? 0) > to) return { ...table, latest: null };
    }
    // Only the players whose earlier scores have changed are counted again, each from their own scores.
    for (const player of toRecount) {
      table.tallies.delete(player);
      for await (const { scores } of finder.about([player], { board })) {
        for (const score of scores) count(table, score);
      }
    }
    return table;
  }

  return {
    key: `${TAGS.board(board)}:${slot}`,
    tag: TAGS.board(board),
    terms: `${rule} ${days?.first} ${days?.last}`,
    start,
    catchUp,
    schema,
    save({ tallies, bonuses, latest }) {
      const rows = [...tallies.values()];
      const numbers = {
        values: rows.map(({ value }) => value),
        reached: rows.map(({ reached }) => reached),
        firsts: rows.map(({ first }) => first),
        firstDays: rows.map(({ firstDay }) => firstDay),
      };
      return { ids: [...tallies.keys()], ...numbers, bonuses, latest };
    },
  };
}

/** The first and the last entry that can hold a score of those days. A period never reads the years around it. */
function entriesWithScoresOf(days: Days | undefined, { months, length }: Head): [number, number] {
  if (!days) return [0, Infinity];
  const numbers = Object.entries(months)
    .filter(([month]) => +month >= firstOfMonth(days.first) && +month <= days.last)
    .flatMap(([, ends]) => ends);
  return [Math.min(length + 1, ...numbers), Math.max(0, ...numbers)];
}

function noteEntry(table: BoardTable, board: string, { seq, entry }: Numbered<Entry>): void {
  const isPlayed =
    entry.kind === 'score'
      ? entry.playedOn !== null
      : entry.kind === 'batch' && entry.cause === 'game';
  if (seq === 0) return;
  table.latest = null;
  for (const change of changesOf(entry)) {
    if (!('board' in change) || change.board !== board) continue;
    if (change.kind === 'score' && isPlayed) {
      table.latest = { entry: entry.id, seq, player: change.player };
    }
    if (change.kind === 'bonus') {
      table.bonuses.push({
        entry: entry.id,
        seq,
        at: entry.at,
        kind: change.again ? 'again' : 'first',
      });
    } else if (change.kind === 'scores' && change.bonusAt !== undefined) {
      table.bonuses.push({ entry: entry.id, seq, at: change.bonusAt, kind: 'earlier' });
    }
  }
}
