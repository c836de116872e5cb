import * as v from 'valibot';
import { ok } from '../../domain/result.ts';
import { idSchema, nameSchema } from '../../domain/scores/schemas.ts';
import {
  DEVICES_FORMAT,
  invite,
  pair,
  unpair,
  type Devices,
} from '../../domain/sharing/devices.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { LEDGER_VIEWS, type HallView } from '../../ledger/views.ts';
import {
  defineChange,
  defineView,
  devicesIn,
  storedDocument,
  type ServerContext,
} from '../context.ts';
import type { HallReader, HallWriter } from '../database/storage.ts';
import { hashOf, newSecret } from './secrets.ts';

export const DEVICE_VIEWS = {
  hall: defineView({
    ...LEDGER_VIEWS.hall,
    dependsOn: [
      ...LEDGER_VIEWS.hall.dependsOn,
      ({ server, reader }) => guestAddressIn(server, reader),
    ],
    async answer(context, query) {
      const hall = await LEDGER_VIEWS.hall.answer(context, query);
      const guestAddress = await guestAddressIn(context.server, context.reader);
      return hall.ok ? ok<HallView>({ ...hall.value, guestAddress }) : hall;
    },
  }),

  devices: defineView({
    query: v.object({}),
    access: 'owner',
    audience: 'device',
    dependsOn: [storedDocument(DEVICES_FORMAT), ({ server }) => server.addresses()],
    async answer({ server, reader, caller }) {
      const { paired } = await devicesIn(reader);
      const marked = paired.map((each) => ({ ...each, isThis: each.id === caller.device }));
      return ok({ paired: marked, addresses: server.addresses() });
    },
  }),
};

export const DEVICE_REQUESTS = {
  invite: defineChange({
    fields: v.object({}),
    access: 'owner',
    run: ({ writer, caller, now }) => makeInvitation(writer, caller.device, now),
  }),
  'remove-device': defineChange({
    fields: v.object({ device: idSchema }),
    access: 'owner',
    run: ({ writer }, { device }) => changeDevices(writer, (devices) => unpair(devices, device)),
  }),
  'choose-address': defineChange({
    fields: v.object({ address: nameSchema }),
    access: 'owner',
    run: ({ writer }, { address }) => changeDevices(writer, (devices) => ({ ...devices, address })),
  }),
};

/** The address that an attendant chose, for as long as this machine has it, or else the likeliest one. */
export async function guestAddressIn(server: ServerContext, reader: HallReader): Promise<string> {
  const { address } = await devicesIn(reader);
  const addresses = server.addresses();
  return addresses.find((each) => each === address) ?? addresses[0] ?? '';
}

/** The first match counts, since a browser's user agent also names those that it is built on. */
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  'Samsung Internet': /Samsung/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  TV: /TV|Web0S/,
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Mac/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

async function changeDevices(
  writer: HallWriter,
  change: (devices: Devices) => Devices,
): Promise<Outcome<null>> {
  await writer.documents.put(DEVICES_FORMAT, change(await devicesIn(writer)));
  return ok(null);
}

/** Gives the code of a new pairing link. */
export async function makeInvitation(
  writer: HallWriter,
  by: string | null,
  now: number,
): Promise<Outcome<string>> {
  const code = newSecret();
  await changeDevices(writer, (devices) => invite(devices, hashOf(code), by, now));
  return ok(code);
}

export function pairDevice(
  { keeper, now }: ServerContext,
  id: string,
  code: string,
  userAgent: string,
): Promise<Outcome<null>> {
  return keeper.write(async ({ writer }) => {
    const paired = pair(await devicesIn(writer), hashOf(code), {
      id,
      label: labelOf(userAgent),
      pairedAt: now(),
    });
    return paired.ok ? changeDevices(writer, () => paired.value) : paired;
  });
}

/** Gives a label such as "Safari, iPhone", to tell the devices in the list apart. */
function labelOf(userAgent: string): string {
  const first = (patterns: Record<string, RegExp>): string | undefined =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0];
  return [first(BROWSERS), first(SYSTEMS)].filter(Boolean).join(', ');
}
