import type { Day } from '../domain/calendar.ts';
import {
  boardsFor,
  type ChangeIntent,
  type HallState,
  type OpenBoard,
} from '../domain/scores/admit.ts';
import type { Amendment } from '../domain/scores/amendments.ts';
import { findBoard, type Board } from '../domain/scores/hall.ts';
import type { ImportBase } from '../domain/scores/importPlan.ts';
import { playersOf } from '../domain/scores/players.ts';
import type { Score } from '../domain/scores/score.ts';
import { forEachInSteps, runWithPauses } from '../domain/steps.ts';
import type { Snapshot } from './snapshot.ts';
import { TAGS } from './tags.ts';

/** Gathers what `admit` needs. `typedAt` is earlier than now for a score that has waited, in an outage or for approval. */
export async function hallStateFor(
  ledger: Snapshot,
  intent: ChangeIntent,
  typedAt: number,
): Promise<HallState> {
  const { hall, amendments, now } = ledger;
  const players = await ledger.players();
  const boards = new Map<string, OpenBoard>();
  for (const board of boardsFor(hall, intent).flatMap((id) => findBoard(hall, id) ?? [])) {
    boards.set(board.id, await ledger.standings(board));
  }

  const importBases = new Map<string, ImportBase>();
  for (const { board } of intent.kind === 'import' ? intent.sheets : []) {
    const day = intent.kind === 'import' ? intent.day : null;
    importBases.set(board, await importBaseOf(ledger, findBoard(hall, board), day));
  }

  const isLater = ({ at }: Amendment): boolean => at > typedAt && at <= now;
  const hasChangedSince = amendments.all.some(isLater);
  const playersWhenTyped = hasChangedSince
    ? playersOf(players.roster, amendments, isLater)
    : players;
  return {
    hall,
    players,
    playersWhenTyped,
    boards,
    importBases,
    scores: await scoresFor(ledger, intent),
  };
}

async function scoresFor(ledger: Snapshot, intent: ChangeIntent): Promise<Score[]> {
  if (intent.kind === 'correct') {
    return [(await ledger.find.score(intent.entry, intent.index)) ?? []].flat();
  }
  if (intent.kind !== 'remove') return [];
  const players = await ledger.players();
  const player = players.find(intent.name);
  const standing: Score[] = [];
  for await (const { scores } of ledger.find.about(player ? players.idsOf(player) : [], intent)) {
    for (const score of scores) if (score.stands) standing.push(score);
  }
  return standing;
}

/** `board` is undefined for one that the import would make. */
export async function importBaseOf(
  ledger: Snapshot,
  board: Board | undefined,
  day: Day | null,
): Promise<ImportBase> {
  const players = await ledger.players();
  const nameOf = (id: string): string => players.nameOf(players.survivorOf(id));
  const places = board ? (await ledger.standings(board)).places : [];
  const names: string[] = [];
  const naming = forEachInSteps(places, ({ player }) => names.push(players.nameOf(player)));
  await runWithPauses(naming, ledger.find.pause);
  const sameDay = { names: [] as string[], values: [] as number[] };

  if (board && board.rule !== 'total') {
    for await (const found of ledger.find.summaries(TAGS.board(board.id))) {
      await ledger.find.visit(found, board.id, (score) => {
        if (!score.stands || score.day !== day) return;
        sameDay.names.push(nameOf(score.player));
        sameDay.values.push(score.value);
      });
    }
  }
  return {
    names,
    values: places.map(({ value }) => value),
    sameDay,
    aliases: players.mergedIds.map((id) => [players.nameOf(id), nameOf(id)]),
    banned: players.banned.flatMap(players.idsOf).map(players.nameOf),
  };
}
