import type { Intent } from '../../src/domain/scores/intents.ts';
import type { Period } from '../../src/domain/scores/periods.ts';
import type { Rule } from '../../src/domain/scores/rules.ts';
import type { Ledger } from '../../src/ledger/outcome.ts';
import { newId } from '../../src/platform/ids.ts';
import { outcome, valueOf } from '../domain/outcome.ts';

/** An attendant at any ledger. Each change gives its receipt, or the reason why it was refused. */
export function deskAt(ledger: Ledger) {
  const change = async (intent: Intent, id = newId()) => outcome(await ledger.append(id, intent));
  const hall = async () => valueOf(await ledger.read({ view: 'hall' }));

  async function step(direction: 'undo' | 'redo') {
    const [next] = valueOf(await ledger.read({ view: 'undo' }))[direction];
    return next ? change({ kind: 'void', entry: next.target }) : 'nothing';
  }

  return {
    ledger,
    change,
    hall,
    undo: () => step('undo'),
    redo: () => step('redo'),
    monday: async () => (await hall()).boards.find(({ kind }) => kind === 'monday')?.id ?? '',
    newBoard: (board: string, rule: Rule) =>
      change({ kind: 'new-board', board, name: board, rule }),
    score: (board: string, name: string, value: number, id?: string) =>
      change({ kind: 'score', board, name, value }, id),
    history: async (filters = {}) => valueOf(await ledger.read({ view: 'history', ...filters })),

    /** Written "Ann 9, Bob 5", best first. */
    async ranking(board: string, period?: Period) {
      const { rows } = valueOf(await ledger.read({ view: 'standings', board, period, limit: 100 }));
      return rows.map(({ name, value }) => `${name} ${value}`).join(', ');
    },
  };
}

export type Desk = ReturnType<typeof deskAt>;
