import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { momentSchema, type Format } from '../../domain/saved.ts';
import type { IntentOf } from '../../domain/scores/intents.ts';
import type { Choices, Overrides, Target } from '../../domain/spreadsheets/preview.ts';
import type { Batch } from '../../domain/spreadsheets/selection.ts';
import type { Preview } from '../../domain/spreadsheets/session.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import { appendRequest } from '../../protocol/messages.ts';
import { createUpsetsStore } from '../leagues/upsets.ts';
import type { Services } from '../services.ts';
import { startPreviewer, type ImportProblem, type Previewer } from './previewer.ts';

interface Previewing {
  readonly step: 'preview';
  readonly choices: Choices;
  readonly preview: Preview;
  /** Whether the preview already follows the choices. */
  readonly isCurrent: boolean;
  /** The share that is done, while a long file is read again. */
  readonly progress?: number;
  /** Set while the hall's boards cannot be read. */
  readonly problem?: HallProblem;
  /** Why the last confirm failed. It stays until a choice changes, or a problem takes its place. */
  readonly failure?: HallProblem;
}

/** An import on its way. Nothing reaches the hall before `confirm`. */
type Draft =
  | { readonly step: 'pasting' | 'saving' }
  | { readonly step: 'reading'; readonly progress?: number }
  | { readonly step: 'refused'; readonly problem: ImportProblem }
  | Previewing;

interface ImportState {
  readonly draft: Draft | null;
  /** An import whose tab was closed before it could report back. */
  readonly cutShort: BegunImport | undefined;
  readonly forgetCutShort: () => void;
  readonly paste: () => void;
  readonly open: (file: File, target: Target) => void;
  readonly override: (overrides: Overrides) => void;
  readonly choose: (choices: Partial<Pick<Choices, 'again' | 'clear' | 'day' | 'page'>>) => void;
  readonly tick: (lines: readonly number[], ticked: boolean) => void;
  readonly confirm: () => Promise<void>;
  /** Stops waiting for a server to save the import, and goes back to the preview. */
  readonly cancel: () => void;
  /** Does nothing while saving, so that a failure is never missed. */
  readonly close: () => void;
}

/** What each part of the preview's screen is given. */
export interface OpenPreview {
  readonly draft: Previewing;
  readonly actions: Omit<ImportState, 'draft'>;
}

const FIRST_CHOICES: Choices = {
  overrides: {},
  ticks: new Map(),
  page: 0,
  again: false,
  day: null,
  clear: false,
};

export function createImportStore(services: Services): StoreApi<ImportState> {
  const { platform, localStore, hall } = services;
  const { load, save } = localStore.getState();
  /** The opened file. Its id is its entry's, so a confirm that is tried again counts once. */
  let job: (Previewer & { readonly id: string }) | undefined;
  let saving: AbortController | undefined;

  return createStore<ImportState>((set, get) => {
    function end(draft: Draft | null): void {
      job?.stop();
      job = undefined;
      set({ draft });
    }

    function change(next: (choices: Choices) => Partial<Choices>): void {
      const { draft } = get();
      if (draft?.step !== 'preview') return;
      const choices = { ...draft.choices, ...next(draft.choices) };
      set({ draft: { step: 'preview', preview: draft.preview, choices, isCurrent: false } });
      job?.show(choices);
    }

    function onProgress(progress: number): void {
      const { draft } = get();
      if (draft?.step === 'reading' || draft?.step === 'preview') {
        set({ draft: { ...draft, progress } });
      }
    }

    function onPreview(preview: Preview, choices: Choices): void {
      const { draft } = get();
      const failure = draft?.step === 'preview' ? draft.failure : undefined;
      set({ draft: { step: 'preview', preview, choices, isCurrent: true, failure } });
    }

    function onProblem(problem: ImportProblem): void {
      const { draft } = get();
      const canPass = draft?.step === 'preview' && typeof problem === 'string';
      if (canPass) set({ draft: { ...draft, problem, failure: undefined } });
      else end({ step: 'refused', problem });
    }

    return {
      draft: null,
      cutShort: load(IMPORTING_FORMAT),
      forgetCutShort() {
        save(IMPORTING_FORMAT, null);
        set({ cutShort: undefined });
      },
      paste: () => end({ step: 'pasting' }),
      close: () => get().draft?.step !== 'saving' && end(null),
      cancel: () => saving?.abort(),
      choose: (choices) => change(() => choices),
      override: (overrides) => change((choices) => withOverrides(choices, overrides)),
      tick: (lines, ticked) =>
        change(({ ticks }) => ({
          ticks: new Map([...ticks, ...lines.map((line) => [line, ticked] as const)]),
        })),

      open(file, target) {
        if (get().draft?.step === 'saving') return;
        end({ step: 'reading' });
        const listener = { onProgress, onPreview, onProblem };
        job = { id: platform.newId(), ...startPreviewer(services, file, target, listener) };
        job.show(FIRST_CHOICES);
      },

      async confirm() {
        const { draft } = get();
        if (!job || draft?.step !== 'preview' || !canConfirm(draft)) return;
        const { id, finish, show } = job;
        const { again, clear, overrides } = draft.choices;
        const { add = false } = overrides;

        saving = new AbortController();
        set({ draft: { step: 'saving' } });
        const batches = await finish().catch(() => undefined);
        if (!batches) return onProblem({ kind: 'reader-failed' });
        const sheets = batches.map((batch, place) => toSheet(batch, `${id}-${place}`));
        const intent = { kind: 'import', add, again, clear, day: null, sheets } as const;
        const isAllowed = await services.feature(createUpsetsStore).getState().allows(intent);
        save(IMPORTING_FORMAT, { id, at: platform.clock.now() });
        const outcome = isAllowed
          ? await hall.send(appendRequest(id, intent), saving.signal)
          : undefined;
        save(IMPORTING_FORMAT, null);

        if (outcome?.ok) return end(null);
        set({ draft: { ...draft, failure: outcome?.problem } });
        show(draft.choices);
      },
    };
  });
}

export function canConfirm({ isCurrent, preview }: Previewing): boolean {
  return isCurrent && preview.players > 0 && !preview.refusal && !preview.question;
}

/** Each of these makes another table, to which the choices after it, and the ticks, do not apply. */
const TABLE_CHOICES = ['sheet', 'separator', 'turned', 'headerLine'] as const;

function withOverrides({ overrides, ticks }: Choices, next: Overrides): Partial<Choices> {
  const changed = TABLE_CHOICES.findIndex((choice) => choice in next);
  const roles = { ...overrides.roles, ...next.roles };
  if (changed < 0) return { overrides: { ...overrides, ...next, roles }, ticks, page: 0 };
  const kept = TABLE_CHOICES.slice(0, changed).map((choice) => [choice, overrides[choice]]);
  return { overrides: { ...Object.fromEntries(kept), ...next }, ticks: new Map(), page: 0 };
}

function toSheet(
  { board, days, names, values }: Batch,
  idIfNew: string,
): IntentOf<'import'>['sheets'][number] {
  const dated = days.some(Boolean) && { days: [...days] };
  const rows = { names, values, hidden: board.hidden, ...dated };
  if (board.kind !== 'new') return { board: board.id, ...rows };
  return { board: idIfNew, create: { name: board.name, rule: board.rule }, ...rows };
}

interface BegunImport {
  readonly at: number;
  /** The id of the import's entry in the ledger. Version 1 did not save it. */
  readonly id: string | null;
}

/** Written just before an import is saved and removed just after, so it outlives only a closed tab. */
export const IMPORTING_FORMAT: Format<BegunImport> = {
  key: 'importing',
  version: 2,
  schema: v.object({ at: momentSchema, id: v.nullable(v.string()) }),
  migrations: {
    1: v.pipe(
      momentSchema,
      v.transform((at) => ({ at, id: null })),
    ),
  },
};
