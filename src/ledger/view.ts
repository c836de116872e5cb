import * as v from 'valibot';
import type { Day } from '../domain/calendar.ts';
import { countSchema } from '../domain/saved.ts';
import type { Entry } from '../domain/scores/entries.ts';
import type { Hall } from '../domain/scores/hall.ts';
import { PERIODS } from '../domain/scores/periods.ts';
import type { Ranking, Standing } from '../domain/scores/ranking.ts';
import { idSchema, nameSchema, type Columns } from '../domain/scores/schemas.ts';
import type { Standings } from '../domain/scores/standings.ts';
import { LONGEST_TEXT } from '../domain/text.ts';
import type { Receipt } from './outcome.ts';

const board = idSchema;
const LONGEST_PAGE = 100;

export const querySchema = v.variant('view', [
  v.object({ view: v.literal('hall') }),
  v.object({
    view: v.literal('standings'),
    board,
    limit: v.pipe(countSchema, v.minValue(1), v.maxValue(LONGEST_PAGE)),
    offset: v.optional(countSchema),
    /** Only a named board has periods. */
    period: v.optional(v.picklist(PERIODS)),
    search: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TEXT))),
  }),
  v.object({ view: v.literal('player'), board, name: nameSchema }),
  v.object({ view: v.literal('players'), board }),
  v.object({ view: v.literal('undo') }),
  v.object({
    view: v.literal('history'),
    board: v.optional(board),
    player: v.optional(nameSchema),
    /** The `next` of the page before. */
    before: v.optional(countSchema),
  }),
  v.object({ view: v.literal('entry'), id: idSchema }),
  v.object({ view: v.literal('receipt'), id: idSchema }),
  v.object({ view: v.literal('revision') }),
]);

export type Query = v.InferOutput<typeof querySchema>;
export type QueryOf<View extends Query['view']> = Query & { readonly view: View };
export type Answer<Q extends Query> = Answers[Q['view']];

export interface Answers {
  readonly hall: HallView;
  readonly standings: StandingsPage;
  /** For a name as it is being typed: that player if the board has them, and names that hold it. */
  readonly player: {
    readonly known: Omit<Standing, 'rank'> | null;
    readonly similar: readonly string[];
  };
  /** Every player of a board, in the order that breaks ties. */
  readonly players: Columns;
  readonly undo: UndoView;
  /** Newest first. */
  readonly history: { readonly lines: readonly Line[]; readonly next: number | null };
  /** Null if the ledger has no such entry. */
  readonly entry: Line | null;
  /** What became of a score, under the name that it got. Null if the hall has not heard of it. */
  readonly receipt: { readonly status: ScoreStatus; readonly name: string } | null;
  /** Differs after every change. */
  readonly revision: string;
}

export type ScoreStatus = Receipt | 'undone' | 'declined';

export type Role = 'attendant' | 'guest';

export interface HallView extends Hall {
  readonly today: Day;
  readonly role: Role;
  /** Where guests open the app. Only a shared hall has one. */
  readonly guestAddress?: string;
}

export interface StandingsPage extends Ranking, Readonly<Omit<Standings, 'scores'>> {
  /** Where the page begins: earlier than asked, if the board has shrunk. */
  readonly offset: number;
  /** How many are on the board in this period, whatever the search. */
  readonly players: number;
}

/** An entry in the history. An import's rows are left out. */
export interface Line {
  readonly entry: Entry;
  readonly undoneAt: number | null;
  /** Why it cannot be taken back, if it cannot. */
  readonly fixed: 'has-scores' | 'only-text' | null;
}

/** The next few steps each way, so that a screen can name the next while one is being saved. */
export interface UndoView {
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

export interface Step {
  /** The entry to void: the change itself, or for Redo the void that undid it. */
  readonly target: string;
  readonly line: Line;
}
