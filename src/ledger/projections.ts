import * as v from 'valibot';
import { leagueSchema } from '../domain/leagues/league.ts';
import {
  addAmendment,
  amendmentSchema,
  amendmentsIn,
  amendmentsOf,
  undoneBy,
  type Amendments,
} from '../domain/scores/amendments.ts';
import {
  changesOf,
  isHallChange,
  isReversal,
  type Entry,
  type Numbered,
} from '../domain/scores/entries.ts';
import { changeHall, newHall, type WholeHall } from '../domain/scores/hall.ts';
import { enrol, forgetFirstScore, type Roster } from '../domain/scores/roster.ts';
import { daySchema, namesSchema, numbersSchema, ruleSchema } from '../domain/scores/schemas.ts';
import { storageProblem } from '../domain/storageProblem.ts';
import type { EntrySource, Projection } from './caches.ts';
import type { Finder } from './finder.ts';
import { TAGS } from './tags.ts';
import { parseEntry } from './wholeLedger.ts';

export const AMENDMENTS: Projection<Amendments> = {
  key: TAGS.amendments,
  tag: TAGS.amendments,
  terms: '',
  start: () => amendmentsOf([]),
  async catchUp(amendments, after, entriesAfter) {
    for await (const step of entriesAfter(after)) {
      const added = step.flatMap(({ seq, entry }) =>
        amendmentsIn({ seq, entry: parseEntry(entry) }),
      );
      for (const amendment of added) addAmendment(amendments, amendment);
    }
    return amendments;
  },
  save: ({ all }) => all,
  schema: v.pipe(
    v.array(amendmentSchema),
    v.transform((all) => amendmentsOf(all)),
  ),
};

const anyBoard = { id: v.string(), rule: ruleSchema, hidden: v.boolean() };
const boards = v.array(
  v.variant('kind', [
    v.object({ ...anyBoard, kind: v.literal('past-monday'), day: daySchema }),
    v.object({ ...anyBoard, kind: v.literal('named'), name: v.string() }),
    v.object({ ...anyBoard, kind: v.picklist(['all-time', 'monday']) }),
  ]),
);

/** `timeZone` holds only until the ledger's first entry fixes the hall's own. */
export function hallProjection(timeZone: string, amendments: Amendments): Projection<WholeHall> {
  async function catchUp(
    before: WholeHall,
    after: number,
    entriesAfter: EntrySource,
  ): Promise<WholeHall> {
    let hall = before;
    for await (const step of entriesAfter(after)) {
      for (const entry of step.map((each) => parseEntry(each.entry))) {
        // Changes to the boards are few, so a reversal simply starts them over.
        if (isReversal(entry) && after >= 0) return catchUp(newHall(timeZone), -1, entriesAfter);
        if (undoneBy(amendments, entry.id)) continue;
        hall = changesOf(entry).filter(isHallChange).reduce(changeHall, hall);
      }
    }
    return hall;
  }
  return {
    key: TAGS.hall,
    tag: TAGS.hall,
    terms: '',
    start: () => newHall(timeZone),
    catchUp,
    save: (hall) => hall,
    schema: v.object({
      name: v.nullable(v.string()),
      timeZone: v.string(),
      boards,
      pastMondays: boards,
      leagues: v.array(leagueSchema),
    }),
  };
}

const rosterSchema = v.pipe(
  v.object({ ids: namesSchema, names: namesSchema, firsts: numbersSchema }),
  v.transform(({ ids, names, firsts }): Roster => {
    const spellings: Roster['spellings'] = new Map();
    ids.forEach((id, row) => {
      const first = firsts[row] ?? -1;
      spellings.set(id, { name: names[row] ?? '', first: first < 0 ? null : first });
    });
    return { spellings };
  }),
);

export function rosterProjection(finder: Finder): Projection<Roster> {
  async function enrolPlayersOf(
    roster: Roster,
    seq: number,
    raw: unknown,
  ): Promise<Numbered<Entry>> {
    const found = { seq, entry: parseEntry(raw) };
    for (const change of changesOf(found.entry)) {
      if (change.kind === 'correct' && change.to) {
        enrol(roster, { ...change.to, order: seq, stands: false });
      }
    }
    await finder.visit(found, undefined, (score) => {
      const { firstPlayer: player, firstName: name } = score;
      if (player !== score.player) enrol(roster, { ...score, player, name, stands: false });
      enrol(roster, score);
    });
    return found;
  }

  /** Takes in the scores after a number. With `isNew`, it also mends what those entries do to earlier scores. */
  async function takeIn(
    roster: Roster,
    after: number,
    entriesAfter: EntrySource,
    isNew: boolean,
  ): Promise<Roster> {
    const toRecount = new Set<string>();
    let startOver = Infinity;

    for await (const step of entriesAfter(after)) {
      for (const { seq, entry: raw } of step) {
        const found = await enrolPlayersOf(roster, seq, raw).catch(skipIfDamaged);
        const reach = isNew && found && (await finder.reachOf(found));
        if (!reach) continue;
        if (!reach.players) startOver = Math.min(startOver, reach.from);
        for (const player of reach.players ?? []) {
          if (reach.from <= (roster.spellings.get(player)?.first ?? Infinity)) {
            toRecount.add(player);
          }
        }
      }
    }

    if (startOver < Infinity) {
      roster.spellings.forEach(
        ({ first }, player) => (first ?? -1) >= startOver && forgetFirstScore(roster, player),
      );
      await takeIn(roster, startOver - 1, entriesAfter, false);
    }
    for (const player of toRecount) {
      forgetFirstScore(roster, player);
      for await (const { scores } of finder.about([player])) {
        for (const score of scores) enrol(roster, score);
      }
    }
    return roster;
  }

  return {
    key: 'roster',
    tag: undefined,
    terms: '',
    start: () => ({ spellings: new Map() }),
    catchUp: (roster, after, entriesAfter) => takeIn(roster, after, entriesAfter, after >= 0),
    save: ({ spellings }) => ({
      ids: [...spellings.keys()],
      names: [...spellings.values()].map(({ name }) => name),
      firsts: [...spellings.values()].map(({ first }) => first ?? -1),
    }),
    schema: rosterSchema,
  };
}

/** A damaged entry fails its own board. In the roster it would fail every board, for the sake of a spelling. */
function skipIfDamaged(error: unknown): undefined {
  if (storageProblem(error) !== 'unreadable') throw error;
}
