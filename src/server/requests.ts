import { fail } from '../domain/result.ts';
import { isPaired, unpair } from '../domain/sharing/devices.ts';
import { readWith } from '../domain/saved.ts';
import { isScoreIntent } from '../domain/scores/intents.ts';
import { append } from '../ledger/append.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { requestSchema, type Request, type RequestOf } from '../protocol/messages.ts';
import type { HallReader } from './database/storage.ts';
import { changeDevices, makeInvitation } from './sharing/devices.ts';
import { createMoveTaker } from './race/moveBatches.ts';
import { changeRace } from './race/requests.ts';
import { devicesIn, type Caller, type Room, type Turn } from './context.ts';
import { mayRead, roomViewOf } from './views.ts';
import { decide, sendScore } from './sharing/waitingList.ts';

/** A device's clock may have been changed while a score waited. */
const OLDEST_SCORE_MS = 30 * 86_400_000;

export type Handler = (device: string, request: unknown) => Promise<Outcome<unknown>>;

/** The one door for requests, from a socket or over HTTP. The role is looked up in the transaction. */
export function createHandler(room: Room): Handler {
  const takeMoves = createMoveTaker(room);

  return async (device, raw) => {
    const read = readWith(requestSchema, raw);
    if (!read.ok) return fail('malformed');
    const request = read.value;
    if (request.type === 'moves') return takeMoves(device, request);

    if (request.type === 'read') {
      return room.keeper.read(async (ledger, reader) => {
        const caller = await callerIn(reader, device);
        if (!mayRead(caller, request.query)) return fail('not-allowed');
        return roomViewOf(room, caller, request.query).answer(ledger, reader);
      });
    }
    return room.keeper.write(async (writer, ledger) => {
      const caller = await callerIn(writer, device);
      if (caller.role === 'guest' && !isForGuests(request)) return fail('not-allowed');
      return carryOut({ ...caller, room, writer, ledger, now: room.now() }, request);
    });
  };
}

export async function callerIn(reader: HallReader, device: string): Promise<Caller> {
  return { device, role: isPaired(await devicesIn(reader), device) ? 'attendant' : 'guest' };
}

function isForGuests(request: Request): boolean {
  return request.type === 'join' || (request.type === 'append' && request.role === 'guest');
}

function carryOut(
  turn: Turn,
  request: Exclude<Request, { type: 'read' | 'moves' }>,
): Promise<Outcome<unknown>> {
  const { writer, device, now } = turn;
  switch (request.type) {
    case 'append':
      return appendAs(turn, request);
    case 'accept':
    case 'decline':
      return decide(turn, request.id, request.type === 'accept' ? 'accepted' : 'declined');
    case 'invite':
      return makeInvitation(writer, device, now);
    case 'remove-device':
      return changeDevices(writer, (devices) => unpair(devices, request.device));
    case 'choose-address':
      return changeDevices(writer, (devices) => ({ ...devices, address: request.address }));
    default:
      return changeRace(turn, request);
  }
}

async function appendAs(
  turn: Turn,
  { id, intent, role, age }: RequestOf<'append'>,
): Promise<Outcome<unknown>> {
  const { writer, ledger, device, now } = turn;
  const when =
    age === undefined
      ? { at: now }
      : { at: now - Math.min(age, OLDEST_SCORE_MS), late: true as const };
  if (role === 'attendant') return append(writer, ledger, { id, intent, device, ...when });
  return isScoreIntent(intent) ? sendScore(turn, { id, intent, ...when }) : fail('not-allowed');
}
