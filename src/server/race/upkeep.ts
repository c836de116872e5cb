import {
  isPresenceNews,
  NOBODY,
  presenceNow,
  withPresence,
  type Presence,
} from '../../domain/race/presence.ts';
import { RACE_FORMAT, type Race } from '../../domain/race/savedRace.ts';
import { withoutBanned, withRenames } from '../../domain/race/seats.ts';
import { finalRace } from '../../domain/race/standings.ts';
import { ok } from '../../domain/result.ts';
import type { Hall } from '../../domain/scores/hall.ts';
import type { ServerContext } from '../context.ts';
import type { LiveRace } from './liveRace.ts';
import { recordResults } from './results.ts';

/** A missing phone gets this long to send its last moves, once every game seems to be over. */
const WAIT_FOR_MOVES_MS = 120_000;

/** If only a removed racer has not finished, the attendant gets this long to undo the removal. */
const WAIT_FOR_UNDO_MS = 15_000;

/**
 * Stores what no request brings about: that the results are final, which racers are still there,
 * and that a racer has been renamed or banned. `present` gives the devices that have the race's page open on this process.
 */
export function keepRaceUpToDate(
  { store, state, readRace, takeMoves }: ServerContext,
  present: () => ReadonlySet<string>,
): () => void {
  /** The wait is kept in memory, so a restart begins it again. So does any change to its `key`. */
  let wait: { readonly key: string; readonly since: number } | undefined;
  let presence = NOBODY;

  function isFinalDue({ race, phase, haveAllReported, missing, lastEnd, now }: LiveRace): boolean {
    const key = `${race.id} ${phase} ${lastEnd} ${takeMoves.failures()}`;
    if (wait?.key !== key || now < wait.since) wait = { key, since: now };
    const patience = missing.length > 0 ? WAIT_FOR_MOVES_MS : WAIT_FOR_UNDO_MS;
    return phase === 'closing' && (haveAllReported || now - wait.since >= patience);
  }

  function lookAround({ race, now }: LiveRace): Presence {
    return (presence = presenceNow(presence, race, present(), now));
  }

  async function update(): Promise<void> {
    const written = await store.write(async (transaction) => {
      const live = await readRace(transaction.writer);
      if (!live) return ok(null);
      const isFinal = isFinalDue(live);
      // The race is over even if the hall refuses its results. The attendant's page then says so.
      if (isFinal) await recordResults(transaction, live);
      const seen = withPresence(isFinal ? finalRace(live, live.now) : live.race, lookAround(live));
      const race = followPlayers(seen, transaction.hall);
      return ok(await transaction.writer.documents.put(RACE_FORMAT, race));
    });
    if (!written.ok) wait = undefined;
  }

  let tried: string | undefined;
  /** Looking up every seat's player is slow, so it is done again only once this revision is past. */
  let followedAt: string | undefined;
  return state.onRefresh((latest) => {
    if (!latest.ok) wait = undefined;
    if (!latest.ok || !latest.value.race) return;
    const { race: live, hall, revision } = latest.value;
    const hasPlayerNews = revision !== followedAt && followPlayers(live.race, hall) !== live.race;
    if (!hasPlayerNews) followedAt = revision;
    const due = [isFinalDue(live), isPresenceNews(live.race, lookAround(live)), hasPlayerNews];
    // This changes with each second, so a write that fails is tried again a second later.
    const attempt = due.includes(true) ? `${due.join()} ${Math.floor(live.now / 1000)}` : undefined;
    const isNew = attempt !== undefined && attempt !== tried;
    tried = attempt;
    if (isNew) void update();
  });
}

function followPlayers(race: Race, { players }: Hall): Race {
  return withoutBanned(withRenames(race, players), players);
}
