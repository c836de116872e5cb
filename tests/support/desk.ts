import type { Intent } from '../../src/domain/scores/intents.ts';
import type { Period } from '../../src/domain/scores/periods.ts';
import type { Rule } from '../../src/domain/scores/rules.ts';
import { newId } from '../../src/platform/ids.ts';
import type { HallConnection } from '../../src/protocol/connection.ts';
import { appendRequest } from '../../src/protocol/messages.ts';
import { outcome, valueOf } from '../domain/outcome.ts';

/** An attendant at any hall. Each change gives its receipt, or the reason why it was refused. */
export function deskAt(connection: HallConnection) {
  const change = async (intent: Intent, id = newId()) =>
    outcome(await connection.send(appendRequest(id, intent)));
  const hall = async () => valueOf(await connection.read({ view: 'hall' }));

  async function step(direction: 'undo' | 'redo') {
    const [next] = valueOf(await connection.read({ view: 'undo' }))[direction];
    return next ? change({ kind: 'void', entry: next.target }) : 'nothing';
  }

  return {
    connection,
    change,
    hall,
    undo: () => step('undo'),
    redo: () => step('redo'),
    monday: async () => (await hall()).boards.find(({ kind }) => kind === 'monday')?.id ?? '',
    newBoard: (board: string, rule: Rule) =>
      change({ kind: 'new-board', board, name: board, rule }),
    score: (board: string, name: string, value: number, id?: string) =>
      change({ kind: 'score', board, name, value }, id),
    history: async (filters = {}) =>
      valueOf(await connection.read({ view: 'history', ...filters })),

    /** Written "Ann 9, Bob 5", best first. */
    async ranking(board: string, period?: Period) {
      const { rows } = valueOf(
        await connection.read({ view: 'standings', board, period, limit: 100 }),
      );
      return rows.map(({ name, value }) => `${name} ${value}`).join(', ');
    },
  };
}

export type Desk = ReturnType<typeof deskAt>;
