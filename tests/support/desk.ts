import { DEFAULT_POINTS, type LeagueSettings } from '../../src/domain/leagues/league.ts';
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

  const playerId = async (name: string) =>
    valueOf(await connection.read({ view: 'player', name })).holder?.id ?? 'nobody';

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
    playerId,
    /** A player's scores, newest first. */
    scoresOf: async (name: string) =>
      valueOf(await connection.read({ view: 'player-scores', player: await playerId(name) }))
        .scores,
    rename: async (from: string, name: string, id?: string) =>
      change({ kind: 'rename-player', player: await playerId(from), name }, id),
    merge: async (from: string, into: string, id?: string) =>
      change(
        { kind: 'merge-players', player: await playerId(from), into: await playerId(into) },
        id,
      ),
    ban: async (name: string, id?: string) =>
      change({ kind: 'ban', player: await playerId(name) }, id),
    takeBack: (entry: string, index?: number) => change({ kind: 'take-back', entry, index }),
    putBack: (entry: string, index?: number) => change({ kind: 'put-back', entry, index }),
    /** `rows` are written `{ Ann: 9 }`. */
    importRows(board: string, rows: Record<string, number>, options = {}, id?: string) {
      const sheets = [{ board, names: Object.keys(rows), values: Object.values(rows) }];
      return change(
        { kind: 'import', add: false, clear: false, day: null, sheets, ...options },
        id,
      );
    },
    /** Unless `settings` say otherwise, the league lasts for today only. */
    newLeague: async (league: string, boards: string[], settings: Partial<LeagueSettings> = {}) => {
      const { today } = await hall();
      const usual = {
        days: { first: today, last: today },
        points: DEFAULT_POINTS,
        boardsThatCount: null,
      };
      return change({ kind: 'new-league', league, name: league, boards, ...usual, ...settings });
    },
    league: async (league: string) =>
      valueOf(await connection.read({ view: 'league', league, limit: 100 })),
    pastMondays: async () =>
      valueOf(await connection.read({ view: 'past-mondays', limit: 100 })).rows,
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
