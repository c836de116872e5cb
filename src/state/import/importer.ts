import { createStore, type StoreApi } from 'zustand/vanilla';
import { momentSchema, type Format } from '../../domain/saved.ts';
import { chooseColumns, type Columns } from '../../domain/scores/csv/columns.ts';
import { readRows, type Reading } from '../../domain/scores/csv/rows.ts';
import {
  LARGEST_IMPORT_BYTES,
  readTable,
  type Table,
  type TableProblem,
} from '../../domain/scores/csv/table.ts';
import type { Merge } from '../../domain/scores/rules.ts';
import type { HallProblem } from '../../ledger/port.ts';
import type { Services } from '../services.ts';

export type ImportProblem = TableProblem | { readonly kind: 'unreadable-file' };

/** An import on its way. Nothing reaches the board before `confirm`. */
export type Draft =
  | { readonly step: 'pasting' | 'opening' }
  | { readonly step: 'refused'; readonly problem: ImportProblem }
  | {
      readonly step: 'preview';
      readonly table: Table;
      readonly columns: Columns;
      readonly rows: Rows;
    };

export type Rows =
  | { readonly status: 'reading'; readonly progress: number }
  | { readonly status: 'saving'; readonly reading: Reading }
  | { readonly status: 'ready'; readonly reading: Reading; readonly problem?: HallProblem };

interface ImportState {
  readonly draft: Draft | null;
  /** When an import began whose tab was closed before it could report back. */
  readonly cutShortAt: number | undefined;
  readonly paste: () => void;
  readonly openFile: (file: Blob) => Promise<void>;
  readonly openText: (text: string) => Promise<void>;
  readonly readColumns: (table: Table, columns: Columns) => Promise<void>;
  readonly confirm: (board: string, merge: Merge) => Promise<void>;
  readonly close: () => void;
  readonly acknowledge: () => void;
}

export type ImportStore = StoreApi<ImportState>;

/** Written just before an import is saved and removed just after, so it outlives only a closed tab. */
const IMPORTING_FORMAT: Format<number> = { key: 'importing', version: 1, schema: momentSchema };

export function createImportStore({ platform, localStore, ledger }: Services): ImportStore {
  const { clock, files } = platform;
  const { load, save } = localStore.getState();

  return createStore<ImportState>((set, get) => {
    const refuse = (problem: ImportProblem): void => set({ draft: { step: 'refused', problem } });

    /** Shows a draft while `work` runs. False if it was closed or replaced in the meantime. */
    async function showDuring(draft: Draft, work: Promise<unknown>): Promise<boolean> {
      set({ draft });
      await work;
      return get().draft === draft;
    }

    return {
      draft: null,
      cutShortAt: load(IMPORTING_FORMAT),
      paste: () => set({ draft: { step: 'pasting' } }),
      close: () => set({ draft: null }),

      async openFile(file) {
        if (file.size > LARGEST_IMPORT_BYTES) return refuse({ kind: 'too-big' });
        const reading = files.readText(file).catch(() => undefined);
        if (!(await showDuring({ step: 'opening' }, reading))) return;
        const text = await reading;
        if (typeof text === 'string') return get().openText(text);
        refuse({ kind: text === null ? 'not-utf8' : 'unreadable-file' });
      },

      async openText(text) {
        if (!(await showDuring({ step: 'opening' }, clock.yieldToBrowser()))) return;
        const table = readTable(text);
        if (!table.ok) return refuse(table.problem);
        const columns = chooseColumns(table.value);
        return columns ? get().readColumns(table.value, columns) : refuse({ kind: 'no-columns' });
      },

      async readColumns(table, columns) {
        const preview = (rows: Rows): Draft => ({ step: 'preview', table, columns, rows });
        const reader = readRows(table, columns);
        let next = reader.next();
        for (; !next.done; next = reader.next()) {
          const draft = preview({ status: 'reading', progress: next.value });
          if (!(await showDuring(draft, clock.yieldToBrowser()))) return;
        }
        set({ draft: preview({ status: 'ready', reading: next.value }) });
      },

      async confirm(board, merge) {
        const { draft } = get();
        if (draft?.step !== 'preview' || draft.rows.status !== 'ready') return;
        const { reading } = draft.rows;
        const at = clock.now();

        save(IMPORTING_FORMAT, at);
        set({ draft: { ...draft, rows: { status: 'saving', reading } } });
        const outcome = await ledger.append(importId(at), {
          kind: 'import',
          merge,
          clear: false,
          sheets: [{ board, ...columnsOf(reading) }],
        });
        get().acknowledge();
        set({
          draft: outcome.ok
            ? null
            : { ...draft, rows: { status: 'ready', reading, problem: outcome.problem } },
        });
      },

      acknowledge() {
        save(IMPORTING_FORMAT, null);
        set({ cutShortAt: undefined });
      },
    };
  });
}

export function importId(begunAt: number): string {
  return `import-${begunAt}`;
}

export function columnsOf({ players }: Reading): { names: string[]; values: number[] } {
  return { names: players.map(({ name }) => name), values: players.map(({ score }) => score) };
}
