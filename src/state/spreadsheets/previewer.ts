import type { Target } from '../../domain/spreadsheets/scoreCells.ts';
import type { Batch } from '../../domain/spreadsheets/selection.ts';
import type { BaseQuery, Choices, Preview } from '../../domain/spreadsheets/session.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { SpreadsheetReader, Stop } from '../ports.ts';

interface Listener {
  readonly onPreview: (preview: Preview, choices: Choices) => void;
  /** The players of a board could not be had. A preview follows when they can. */
  readonly onProblem: (problem: HallProblem) => void;
  readonly onCrash: () => void;
}

export interface Previewer {
  /** Asks for a preview. While the reader is busy, only the latest choices are kept. */
  readonly show: (choices: Choices) => void;
  /** Stops following the hall until the next `show`, and gives what the last preview would import. */
  readonly finish: () => Promise<readonly Batch[]>;
  readonly stop: Stop;
}

/** Keeps the preview of an opened file true to the user's choices and to the boards it goes to. */
export function createPreviewer(
  reader: SpreadsheetReader,
  hall: HallConnection,
  target: Target,
  listener: Listener,
): Previewer {
  const watches = new Map<string, Stop>();
  /** The watches that have yet to answer, or have a problem. No preview is made until there are none. */
  const unanswered = new Set<string>();
  let wanted: Choices | undefined;
  let isBusy = false;
  let isStale = false;

  function follow(query: BaseQuery): void {
    const key = JSON.stringify(query);
    if (watches.has(key)) return;
    unanswered.add(key);
    const stopWatching = hall.watch({ view: 'players', ...query }, (base) => {
      if (!base.ok) {
        unanswered.add(key);
        return listener.onProblem(base.problem);
      }
      unanswered.delete(key);
      reader
        .call(async (session) => session.setBase(query, base.value))
        .then(refresh)
        .catch(listener.onCrash);
    });
    watches.set(key, stopWatching);
  }

  async function refresh(): Promise<void> {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale) {
      isStale = false;
      const choices = wanted;
      if (!choices || unanswered.size > 0) break;
      const answer = await reader.call(async (session) => session.preview(choices, target));
      if (!wanted) break;
      if (!answer.ok) answer.problem.forEach(follow);
      else if (!isStale && unanswered.size === 0) listener.onPreview(answer.value, choices);
    }
    isBusy = false;
  }

  function pause(): void {
    wanted = undefined;
    watches.forEach((stopWatching) => stopWatching());
  }

  return {
    show(choices) {
      if (!wanted) {
        const queries = [...watches.keys()];
        watches.clear();
        queries.forEach((key) => follow(JSON.parse(key)));
      }
      wanted = choices;
      refresh().catch(listener.onCrash);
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
    stop: pause,
  };
}
