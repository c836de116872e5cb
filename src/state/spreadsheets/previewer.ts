import { coalesced } from '../../domain/serialQueue.ts';
import type { FileProblem } from '../../domain/spreadsheets/limits.ts';
import type { Choices, Target } from '../../domain/spreadsheets/preview.ts';
import type { Batch } from '../../domain/spreadsheets/selection.ts';
import type { Preview } from '../../domain/spreadsheets/session.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';

/** The limits on size cannot foresee every workbook that is slow to unpack. */
export const MAX_OPENING_LENGTH = 60_000;

/** A hall's problem can pass, and a preview then follows. Any other ends the import. */
export type ImportProblem =
  FileProblem | HallProblem | { readonly kind: 'too-slow' | 'reader-failed' };

interface Listener {
  readonly onProgress: (share: number) => void;
  readonly onPreview: (preview: Preview, choices: Choices) => void;
  readonly onProblem: (problem: ImportProblem) => void;
}

export interface Previewer {
  /** Asks for a preview. While the reader is busy, only the latest choices are kept. */
  readonly show: (choices: Choices) => void;
  /** Stops following the hall until the next `show`, and gives what the last preview would import. */
  readonly finish: () => Promise<readonly Batch[]>;
  readonly stop: Stop;
}

/** Opens a file in a worker, and keeps its preview true to the user's choices and to the boards it goes to. */
export function startPreviewer(
  { platform, hall }: Services,
  file: File,
  target: Target,
  { onProgress, onPreview, onProblem }: Listener,
): Previewer {
  const reader = platform.startSpreadsheetReader(onProgress);
  const onCrash = (): void => onProblem({ kind: 'reader-failed' });
  const stopTimer = platform.clock.after(MAX_OPENING_LENGTH, () => onProblem({ kind: 'too-slow' }));
  const opening = reader.call(async (session) => session.open(file)).finally(stopTimer);
  const watches = new Map<string, Stop>();
  /** The watches that have yet to answer, or have a problem. No preview is made until there are none. */
  const unanswered = new Set<string>();
  let wanted: Choices | undefined;

  function follow(board: string): void {
    if (watches.has(board)) return;
    unanswered.add(board);
    const stopWatching = hall.watch({ view: 'players', board: board || undefined }, (base) => {
      if (!base.ok) {
        unanswered.add(board);
        return onProblem(base.problem);
      }
      unanswered.delete(board);
      const told = reader.call(async (session) => session.setBase(board, base.value));
      told.then(refresh).catch(onCrash);
    });
    watches.set(board, stopWatching);
  }

  const refresh = coalesced(async () => {
    const opened = await opening;
    if (!opened.ok) return onProblem(opened.problem);
    const choices = wanted;
    if (!choices || unanswered.size > 0) return;
    const answer = await reader.call(async (session) => session.preview(choices, target));
    if (choices !== wanted) return;
    if (!answer.ok) answer.problem.forEach(follow);
    else if (unanswered.size === 0) onPreview(answer.value, choices);
  });

  function pause(): void {
    wanted = undefined;
    watches.forEach((stopWatching) => stopWatching());
  }

  return {
    show(choices) {
      if (!wanted) {
        // The hall may have changed since `finish`, so each board is asked for again.
        const boards = [...watches.keys()];
        watches.clear();
        boards.forEach(follow);
      }
      wanted = choices;
      refresh().catch(onCrash);
    },
    async finish() {
      pause();
      const batches: Batch[] = [];
      for (;;) {
        const batch = await reader.call(async (session) => session.batch(batches.length));
        if (!batch) return batches;
        batches.push(batch);
      }
    },
    stop: () => [pause, stopTimer, reader.stop].forEach((stop) => stop()),
  };
}
