import { randomInt, randomUUID } from 'node:crypto';
import { nameBlocker } from '../../domain/race/blockedNames.ts';
import {
  grantName,
  join,
  markSeen,
  openRace,
  RACE_FORMAT,
  removeRacer,
  startRace,
  withoutNameRequest,
  type Race,
} from '../../domain/race/race.ts';
import { resultsId, resultsOf } from '../../domain/race/results.ts';
import { AWAY_AFTER_MS, isUnderWay } from '../../domain/race/standings.ts';
import { fail, ok } from '../../domain/result.ts';
import { append } from '../../ledger/append.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { Request } from '../../protocol/messages.ts';
import { listsFor } from '../../words/lists.ts';
import type { Room, Turn } from '../context.ts';
import type { LiveRace } from './liveRace.ts';

type RaceRequest = Exclude<Extract<Request, { race: string }>, { type: 'moves' }>;
type Writing = Pick<Turn, 'writer' | 'ledger'>;

const isBlocked = nameBlocker(await listsFor({ list: 'own', words: [] }));

export async function changeRace(turn: Turn, request: RaceRequest): Promise<Outcome<null>> {
  const { room, writer } = turn;
  const live = await room.readRace(writer);
  const next = nextRace(turn, live, request);
  if (!next.ok) return next;

  if (next.value?.id !== live?.race.id) {
    if (live) await recordResults(turn, live);
    await writer.clearMoves();
  }
  await writer.documents.put(RACE_FORMAT, next.value);
  return ok(null);
}

function nextRace(
  { device, now }: Turn,
  live: LiveRace | undefined,
  request: RaceRequest,
): Outcome<Race | null> {
  const isCurrent = live?.race.id === request.race;
  const isOn = live && isUnderWay(live.phase);
  const fresh = { id: request.race, seed: randomInt(2 ** 32), host: device };

  if (request.type === 'open-race' && !isCurrent) {
    const { mode, source } = request;
    if (mode.kind === 'lesson' && source.list !== 'own') return fail('malformed');
    return isOn
      ? fail('race-on')
      : ok(openRace({ ...fresh, mode, source }, live?.race ?? null, now));
  }
  if (request.type === 'race-again' && live?.race.id === request.after) {
    const { mode, source } = live.race;
    return isOn
      ? fail('race-on')
      : startRace(openRace({ ...fresh, mode, source }, live.race, now), now);
  }
  if (!isCurrent) return fail('no-race');

  const { race } = live;
  switch (request.type) {
    case 'start-race':
      return startRace(race, now);
    case 'end-race':
      return ok(live.phase === 'running' ? { ...race, endedAt: now } : race);
    case 'close-race':
      return isOn ? fail('race-on') : ok(null);
    case 'join':
      return join(race, { name: request.name, device }, isBlocked(request.name), now);
    case 'grantName-name':
      return grantName(race, request.device, now);
    case 'refuse-name':
      return ok(withoutNameRequest(race, request.device));
    case 'remove-racer':
      return ok(removeRacer(race, request.name));
    default:
      // The request that opened this race has come a second time.
      return ok(race);
  }
}

async function recordResults(
  { writer, ledger }: Writing,
  { race, phase, racers, now }: LiveRace,
): Promise<void> {
  const intent = phase !== 'lobby' && !race.isRecorded && resultsOf(race, racers, ledger.hall);
  if (intent) {
    await append(writer, ledger, { id: resultsId(race.id), intent, at: now, device: race.host });
  }
}

/**
 * What time alone brings about: results that have become final, and who is still there. Every
 * process calls it now and then, with the devices that it has a race screen open on.
 */
export async function tendRace(
  { keeper, readRace }: Room,
  present: ReadonlySet<string>,
): Promise<void> {
  const isStale = ({ race, now }: LiveRace): boolean =>
    race.seats.some(
      ({ device, seenAt }) => present.has(device) && now - seenAt > AWAY_AFTER_MS / 2,
    );

  const seen = await keeper.read(async (_, reader) => ok(await readRace(reader)));
  const due = seen.ok && seen.value;
  if (!due || !(hasResultsDue(due) || isStale(due))) return;

  // As a change of its own, since the making of a board with scores cannot be undone.
  if (hasResultsDue(due)) {
    await keeper.write((writer, ledger) => makeBoard({ writer, ledger }, due));
  }
  await keeper.write(async (writer, ledger) => {
    const live = await readRace(writer);
    if (!live) return ok(null);
    if (hasResultsDue(live)) await recordResults({ writer, ledger }, live);
    const race = { ...markSeen(live.race, present, live.now), isRecorded: live.phase === 'final' };
    return ok(await writer.documents.put(RACE_FORMAT, race));
  });
}

function hasResultsDue({ phase, race }: LiveRace): boolean {
  return phase === 'final' && !race.isRecorded;
}

async function makeBoard(
  { writer, ledger }: Writing,
  { race, racers, now }: LiveRace,
): Promise<Outcome<unknown>> {
  const [sheet] = resultsOf(race, racers, ledger.hall)?.sheets ?? [];
  if (!sheet?.create) return ok(null);
  const intent = { kind: 'new-board', board: sheet.board, ...sheet.create } as const;
  return append(writer, ledger, { id: randomUUID(), intent, at: now, device: race.host });
}
