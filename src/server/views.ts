import { ok } from '../domain/result.ts';
import { DEVICES_FORMAT } from '../domain/sharing/devices.ts';
import { viewOf } from '../ledger/views.ts';
import type { HallView } from '../ledger/view.ts';
import type { RoomAnswers } from '../protocol/race.ts';
import type { RoomQuery } from '../protocol/messages.ts';
import type { HallReader } from './database/storage.ts';
import { deskView, gameView, lessonView, raceView, seatView } from './race/views.ts';
import { devicesIn, type Caller, type Room, type RoomView } from './context.ts';
import { receiptView, sentView, WAITING_VIEW } from './sharing/waitingList.ts';

type Name = RoomQuery['view'];

const GUEST_VIEWS: ReadonlySet<Name> = new Set([
  'hall',
  'standings',
  'player',
  'receipt',
  'sent',
  'race',
  'seat',
  'race-game',
]);

/** Every other view is the same for all who have one role, and is worked out once for them all. */
const PERSONAL_VIEWS: ReadonlySet<Name> = new Set([
  'undo',
  'receipt',
  'sent',
  'devices',
  'seat',
  'race-game',
]);

export function mayRead({ role }: Caller, { view }: RoomQuery): boolean {
  return role === 'attendant' || GUEST_VIEWS.has(view);
}

/** Equal for callers who get the same answer to a query. */
export function audienceOf({ role, device }: Caller, { view }: RoomQuery): string {
  return PERSONAL_VIEWS.has(view) ? `${role} ${device}` : role;
}

export function roomViewOf(room: Room, caller: Caller, query: RoomQuery): RoomView<unknown> {
  switch (query.view) {
    case 'hall':
      return hallView(room, caller);
    case 'devices':
      return devicesView(room, caller);
    case 'waiting':
      return WAITING_VIEW;
    case 'sent':
      return sentView(caller);
    case 'receipt':
      return receiptView(caller, query.id);
    case 'race':
      return raceView(room, query.limit);
    case 'seat':
      return seatView(room, caller);
    case 'race-game':
      return gameView(room, caller);
    case 'race-desk':
      return deskView(room);
    case 'lesson':
      return lessonView(room);
    default:
      return viewOf(query, caller);
  }
}

/** The attendant's choice, for as long as this machine has that address. */
export async function guestAddressIn(room: Room, reader: HallReader): Promise<string> {
  const { address } = await devicesIn(reader);
  const addresses = room.addresses();
  return addresses.find((each) => each === address) ?? addresses[0] ?? '';
}

function hallView(room: Room, caller: Caller): RoomView<HallView> {
  const own = viewOf({ view: 'hall' }, caller);
  return {
    revision: async (ledger, reader) =>
      `${await own.revision(ledger, reader)} ${await guestAddressIn(room, reader)}`,
    async answer(ledger, reader) {
      const hall = await own.answer(ledger, reader);
      return hall.ok
        ? ok({ ...hall.value, guestAddress: await guestAddressIn(room, reader) })
        : hall;
    },
  };
}

function devicesView(room: Room, { device }: Caller): RoomView<RoomAnswers['devices']> {
  return {
    revision: async (_, { documents }) =>
      `${await documents.revision(DEVICES_FORMAT)} ${room.addresses().join()}`,
    async answer(_, reader) {
      const paired = (await devicesIn(reader)).paired.map((each) => ({
        ...each,
        isThis: each.id === device,
      }));
      return ok({ paired, addresses: room.addresses() });
    },
  };
}
