// What the page and the importer's worker tell each other.
import type { Day } from '../calendar.ts';
import type { DecimalMark } from '../numbers.ts';
import type { Result } from '../result.ts';
import type { ImportOptions } from '../scores/importPlan.ts';
import type { NameProblem } from '../scores/names.ts';
import type { Rule, ValueProblem } from '../scores/rules.ts';
import type { Board } from '../scores/settings.ts';
import type { Row } from './cells.ts';
import type { DateOrder } from './dates.ts';
import type { Separator } from './limits.ts';

/** What a file is imported into. */
export interface Target {
  /** Where scores go if no column says. */
  readonly board: Board;
  readonly boards: readonly Board[];
  readonly timeZone: string;
  /** The decimal mark of the interface's language. */
  readonly decimalMark: DecimalMark;
}

/** Where a score goes: to a board of the hall, or to one that the import makes. */
export type Destination =
  | Board
  | { readonly kind: 'new'; readonly name: string; readonly rule: Rule; readonly hidden: boolean };

/**
 * What a column is taken for. `score` goes to the open board, or to the row's machine. `board` holds
 * scores for the board that its header names. `kind` is what an export writes beside each machine.
 */
export const ROLES = [
  'name',
  'restOfName',
  'score',
  'board',
  'machine',
  'day',
  'kind',
  'skip',
] as const;

export type ColumnRole = (typeof ROLES)[number];

/** What the user has said of how the file is read. The importer fills in the rest only where it is certain. */
export interface Overrides {
  readonly sheet?: number;
  readonly separator?: Separator;
  /** The columns that become rows. It is empty for a table that stands as it is. */
  readonly turned?: readonly number[];
  /** Null for no header. */
  readonly headerLine?: number | null;
  /** By column. */
  readonly roles?: Readonly<Record<number, ColumnRole>>;
  /** Gives each column of scores a board. The rule is for those that are new and hold no times. */
  readonly boardEach?: Rule;
  /** The rules of new boards, by their names. */
  readonly rules?: Readonly<Record<string, Rule>>;
  /** Whether cells like `80.125` are decimals. */
  readonly decimals?: boolean;
  readonly dateOrder?: DateOrder;
  /** Whether the rows that may be totals are players. */
  readonly arePlayers?: boolean;
  /** Takes a name that has been renamed for a new player, and not for the one who had it. */
  readonly keepsOldNames?: boolean;
  /** On a Total board, whether the rows are points to add, and not totals. */
  readonly add?: boolean;
}

/** Everything that the user has said in the preview. */
export interface Choices extends Omit<ImportOptions, 'add'> {
  /** The day of the scores whose rows name none. */
  readonly day: Day | null;
  readonly overrides: Overrides;
  /** The ticks that have been set or cleared, by line. */
  readonly ticks: ReadonlyMap<number, boolean>;
  readonly page: number;
}

/** How the file was read, and what else the user can choose. */
export interface Outline {
  /** A text file has one, with no name. */
  readonly sheets: readonly string[];
  readonly sheet: number;
  /** Undefined for a workbook. */
  readonly separator: Separator | undefined;
  readonly headerLines: readonly { readonly line: number; readonly text: string }[];
  readonly headerLine: number | null;
  readonly columns: readonly { readonly header: string; readonly role: ColumnRole }[];
  readonly twoWay: TwoWay | undefined;
  readonly question: Question | undefined;
  readonly warnings: readonly Warning[];
}

/** The first cell like `80.125`, which reads two ways. */
export interface TwoWay {
  readonly example: string;
  readonly mark: DecimalMark;
  readonly isDecimal: boolean;
  /** Whether another cell, or the user, has said which way. */
  readonly isSettled: boolean;
}

/** Import waits until every question is answered. */
export interface Question {
  readonly kind:
    | ('separator' | 'names' | 'machine' | 'scores' | 'days')
    | ('date' | 'thousands' | 'player' | 'totals');
  /** The column, cell or name that it quotes. */
  readonly about?: string;
  readonly answers: readonly Answer[];
}

export interface Answer {
  /** A `quote` or a `day` is shown as it is, and the others in words. */
  readonly label:
    | { readonly quote: string }
    | { readonly day: Day }
    | ('yes' | 'no' | 'joined' | 'machine-first' | 'player-each' | 'all-count')
    | ('board-each' | 'lowest-each' | 'thousands' | 'decimal' | 'totals' | 'points');
  readonly overrides: Overrides;
}

/** What the user should know of the file as a whole. */
export interface Warning {
  readonly kind: 'times' | 'table-below' | 'too-wide' | 'shared-line' | 'uncalculated' | 'rounded';
  readonly about?: string;
}

/** A row as it would be imported. */
export interface ReadRow {
  readonly row: Row;
  readonly name: string | undefined;
  readonly day: Day | undefined;
  readonly scores: readonly ScoreCell[];
  readonly note: Note | undefined;
}

export interface ScoreCell {
  readonly column: number;
  readonly board: Destination | undefined;
  /** Points are not rounded yet. */
  readonly exact: Result<number, ValueProblem>;
}

/** A row with one of these notes starts unticked. */
export const LEFT_OUT = [
  'outside',
  'total',
  'split-number',
  'not-whole',
  'other-rule',
  'bad-day',
] as const;

/** What the preview can say of a row. */
export type Note =
  | (typeof LEFT_OUT)[number]
  | NameProblem
  | ValueProblem
  | ('banned' | 'no-machine' | 'no-day' | 'renamed' | 'rounded');
