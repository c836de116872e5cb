import { undoneBy } from '../domain/scores/amendments.ts';
import { boardsOf, changesOf, type Change, type Entry } from '../domain/scores/entries.ts';
import { findBoard, type Board } from '../domain/scores/hall.ts';
import type { Refusal } from '../domain/scores/intents.ts';
import { refusalOf, type Effect, type JudgedBoard } from '../domain/scores/outcomeRules.ts';
import type { Snapshot } from './snapshot.ts';
import { TAGS } from './tags.ts';

/** `admit` foresees every effect of these kinds of entry, so their outcome needs no second check. */
const JUDGED_BEFOREHAND: ReadonlySet<Entry['kind']> = new Set([
  'score',
  'batch',
  'bonus',
  'new-board',
  'new-monday',
  'rename-player',
]);

/** Says why an entry that has just been written must be rolled back, if it must. `chain` is that entry and what it reverses. */
export async function judgeOutcome(
  snapshot: () => Promise<Snapshot>,
  before: Effect['before'],
  chain: readonly [Entry, ...Entry[]],
): Promise<Refusal | undefined> {
  const [entry] = chain;
  const change = chain.at(-1) ?? entry;
  const game = change.kind === 'batch' ? change.game : undefined;
  if (JUDGED_BEFOREHAND.has(entry.kind) && !game) return undefined;

  const ledger = await snapshot();
  const { hall, amendments, find } = ledger;
  if (game && (await timesCounted(ledger, game)) > 1) return 'game-counted';

  // A single score is judged as it is now, with its corrections.
  const [row] = chain.flatMap((each) => ('row' in each && each.row) || []);
  const score =
    chain.length > 1 && (row || change.kind === 'score')
      ? await find.score(change.id, row?.index)
      : undefined;
  const changes: readonly Change[] = score
    ? [
        {
          kind: 'score',
          board: score.board,
          player: score.player,
          name: score.name,
          value: score.value,
        },
      ]
    : changesOf(change);
  const isTakenBack = score ? !score.stands : undoneBy(amendments, change.id) !== undefined;

  const boards: JudgedBoard[] = [];
  for (const board of boardsToJudge(
    score ? [score.board] : boardsOf(change),
    changes,
    before,
    ledger,
  )) {
    boards.push(await ledger.standings(board));
  }
  return refusalOf({
    changes,
    isTakenBack,
    before,
    after: { hall, amendments, players: await ledger.players() },
    boards,
  });
}

function boardsToJudge(
  ids: readonly string[],
  changes: readonly Change[],
  before: Effect['before'],
  { hall }: Snapshot,
): Board[] {
  const has = (...kinds: Change['kind'][]): boolean =>
    changes.some(({ kind }) => kinds.includes(kind));
  // A merge adds up totals on every board, and a filed Monday must have the date of its first score.
  if (has('merge-players')) return hall.boards.filter(({ rule }) => rule === 'total');
  const filed = has('new-monday') ? hall.pastMondays.slice(0, 1) : [];
  return [
    ...ids.flatMap((id) => findBoard(before.hall, id) ?? findBoard(hall, id) ?? []),
    ...filed,
  ];
}

async function timesCounted({ find }: Snapshot, game: string): Promise<number> {
  let times = 0;
  for await (const found of find.summaries(TAGS.game(game))) {
    let stands = false;
    await find.visit(found, undefined, (score) => void (stands ||= score.stands));
    times += Number(stands);
  }
  return times;
}
