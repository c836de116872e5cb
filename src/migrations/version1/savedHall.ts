import * as v from 'valibot';
import { countSchema, momentSchema, type Format } from '../../domain/saved.ts';
import { deedSchema } from '../../domain/scores/entries.ts';
import {
  nameSchema as name,
  namesSchema,
  valueSchema as score,
  valuesSchema,
} from '../../domain/scores/schemas.ts';

// Version 1 kept two boards, and a reversal for each change. These formats are only ever read.

const boardId = v.picklist(['allTime', 'monday']);

const board = v.pipe(
  v.object({ names: namesSchema, scores: valuesSchema }),
  v.check(({ names, scores }) => names.length === scores.length),
  v.check(({ names }) => new Set(names).size === names.length),
);

const line = v.object({
  id: countSchema,
  at: momentSchema,
  boards: v.array(boardId),
  deed: deedSchema,
  undoneAt: v.nullable(momentSchema),
});

const hall = v.object({
  boards: v.object({ allTime: board, monday: board }),
  bonusAt: v.nullable(momentSchema),
  /** Newest first. */
  history: v.array(line),
});

const patch = v.variant('kind', [
  v.object({ kind: v.literal('shift'), points: score }),
  v.object({
    kind: v.literal('swap'),
    drop: v.array(name),
    /** Each with its place in the board's order, which decides ties. */
    restore: v.array(v.tuple([countSchema, name, score])),
  }),
]);

const reversal = v.object({
  patches: v.array(v.object({ board: boardId, patch })),
  bonusAt: v.nullable(momentSchema),
});

export type OldBoardId = v.InferOutput<typeof boardId>;
export type OldLine = v.InferOutput<typeof line>;
export type OldHall = v.InferOutput<typeof hall>;
export type Patch = v.InferOutput<typeof patch>;

export const OLD_HALL_FORMAT: Format<OldHall> = { key: 'hall', version: 1, schema: hall };

export function reversalFormat(lineId: number): Format<v.InferOutput<typeof reversal>> {
  return { key: `reversal:${lineId}`, version: 1, schema: reversal };
}
