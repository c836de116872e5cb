import * as v from 'valibot';
import type { Game } from '../../domain/game/game.ts';
import type { Move } from '../../domain/game/life.ts';
import { claimSchema, type Claim } from '../../domain/race/moves.ts';
import { countSchema, type Format } from '../../domain/saved.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Platform } from '../ports.ts';
import { createLocalStore } from '../storage/localStore.ts';

export const TRY_AGAIN_MS = 500;

/** This many claims fit in a guest's message, even with the longest paths. */
const CLAIMS_PER_REQUEST = 12;

const schema = v.object({
  race: v.string(),
  /** How many moves the server has. */
  from: countSchema,
  unsent: v.array(v.object({ claim: claimSchema, isFind: v.boolean() })),
});

type Pending = v.InferOutput<typeof schema>;

/** Unsent moves are kept in the browser's storage, so that closing the tab loses none. */
export const PENDING_FORMAT: Format<Pending> = { key: 'race-moves', version: 1, schema };

interface MoveSender {
  /** Gives the server's moves, followed by those of this tab that it lacks. */
  readonly resume: (race: string, known: readonly Move[]) => Move[];
  /** Sends the move that led from one state of the game to the next, and the game's end. */
  readonly follow: (before: Game, after: Game) => void;
}

/**
 * `onMismatch` is called when the server's game is no longer this tab's. Either the server has
 * refused a move, or another tab has made one.
 */
export function createMoveSender(
  hall: HallConnection,
  { clock, storage }: Platform,
  onMismatch: (isRefused: boolean) => void,
): MoveSender {
  const { load, save } = createLocalStore(storage).getState();
  let pending = load(PENDING_FORMAT) ?? { race: '', from: 0, unsent: [] };
  let isSending = false;

  function saveAndSend(next: Pending): void {
    pending = next;
    save(PENDING_FORMAT, next);
    void flush();
  }

  async function flush(): Promise<void> {
    const { race, from, unsent } = pending;
    if (isSending || unsent.length === 0) return;
    const sent = unsent.slice(0, CLAIMS_PER_REQUEST);
    isSending = true;
    const reply = await hall.send({
      type: 'moves',
      race,
      from,
      claims: sent.map(({ claim }) => claim),
    });
    isSending = false;

    // The game was loaded again while this request was on its way, so the reply is out of date.
    if (pending.unsent[0] !== sent[0]) return flush();
    if (!reply.ok && reply.problem !== 'no-race') {
      return void clock.after(TRY_AGAIN_MS, () => void flush());
    }
    const moves = sent.flatMap(moveOf);
    const count = from + moves.length;
    const lastAt = moves.at(-1)?.at;
    if (
      reply.ok &&
      reply.value.count === count &&
      (lastAt ?? reply.value.lastAt) === reply.value.lastAt
    ) {
      return saveAndSend({ race, from: count, unsent: pending.unsent.slice(sent.length) });
    }
    saveAndSend({ ...pending, unsent: [] });
    if (reply.ok) onMismatch(reply.value.count < count);
  }

  return {
    resume(race, known) {
      const isOurs = pending.race === race && pending.from <= known.length;
      const unsent = isOurs ? pending.unsent.slice(known.length - pending.from) : [];
      saveAndSend({ race, from: known.length, unsent });
      return [...known, ...unsent.flatMap(moveOf)];
    },

    follow(before, after) {
      const claims: Claim[] = [];
      const move = after.moves[before.moves.length];
      if (move?.kind === 'hint') claims.push({ kind: 'hint', at: move.at });
      else if (move) {
        claims.push({ kind: 'path', at: move.at, path: [...(after.verdict?.path ?? [])] });
      }
      if (after.phase === 'over') claims.push({ kind: 'end', at: Math.ceil(after.time) });
      if (claims.length === 0) return;
      const added = claims.map((claim) => ({ claim, isFind: move?.kind === 'find' }));
      saveAndSend({ ...pending, unsent: [...pending.unsent, ...added] });
    },
  };
}

function moveOf({ claim: { kind, at }, isFind }: Pending['unsent'][number]): Move[] {
  if (kind === 'end') return [];
  return [{ kind: kind === 'hint' ? kind : isFind ? 'find' : 'miss', at }];
}
