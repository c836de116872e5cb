import * as v from 'valibot';
import { ok } from '../../domain/result.ts';
import { newNameSchema } from '../../domain/scores/intents.ts';
import { idSchema, nameSchema } from '../../domain/scores/schemas.ts';
import {
  changeDevice,
  DEVICES_FORMAT,
  invite,
  openInvitations,
  pair,
  pairedRoleSchema,
  unpair,
  type Devices,
  type Invitation,
} from '../../domain/sharing/devices.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import {
  defineChange,
  defineView,
  devicesIn,
  type ServerContext,
  type WithDocuments,
} from '../context.ts';
import type { HallWriter } from '../database/storage.ts';
import { hashOf, newSecret } from './secrets.ts';

export const DEVICE_VIEWS = {
  devices: defineView({
    query: v.object({}),
    access: 'owner',
    audience: 'device',
    answer(context) {
      const { server, caller } = context;
      const { paired, known } = devicesIn(context);
      return ok({
        paired: paired.map((each) => ({ ...each, isThis: each.id === caller.device })),
        addresses: server.addresses(),
        lostAddress: ifLost(server, known),
      });
    },
  }),

  /** The name of each device that is or was paired. */
  'device-names': defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    answer(context) {
      const { paired, former } = devicesIn(context);
      return ok([...paired, ...former].map(({ id, name }) => ({ id, name })));
    },
  }),

  /** Whether a pairing link can still be used. */
  invitation: defineView({
    query: v.object({ code: idSchema }),
    access: 'owner',
    audience: 'role',
    answer(context, { code }) {
      const open = openInvitations(devicesIn(context), context.server.now());
      return ok(open.some((each) => each.code === hashOf(code)));
    },
  }),
};

export const DEVICE_REQUESTS = {
  invite: defineChange({
    fields: v.object({ name: v.optional(newNameSchema), role: v.optional(pairedRoleSchema) }),
    access: 'owner',
    run: ({ writer, caller, now }, { name = '', role = 'owner' }) =>
      makeInvitation(writer, { by: caller.device, madeAt: now, name, role }),
  }),
  'change-device': defineChange({
    fields: v.object({ device: idSchema, name: newNameSchema, role: pairedRoleSchema }),
    access: 'owner',
    run: ({ writer }, { device, name, role }) =>
      changeDevices(writer, (devices) => changeDevice(devices, device, { name, role })),
  }),
  'remove-device': defineChange({
    fields: v.object({ device: idSchema }),
    access: 'owner',
    run: ({ writer }, { device }) => changeDevices(writer, (devices) => unpair(devices, device)),
  }),
  'choose-address': defineChange({
    fields: v.object({ address: nameSchema }),
    access: 'owner',
    run: ({ writer }, { address }) =>
      changeDevices(writer, (devices) => ({ ...devices, address, known: address })),
  }),
  /** The owner has seen that the address for guests has changed. */
  'confirm-address': defineChange({
    fields: v.object({}),
    access: 'owner',
    async run({ server, writer }) {
      const known = guestAddressIn(server, writer);
      return changeDevices(writer, (devices) => ({ ...devices, known }));
    },
  }),
};

/** The address that an owner chose, for as long as this machine has it, or else the likeliest one. */
export function guestAddressIn(server: ServerContext, source: WithDocuments): string {
  const { address } = devicesIn(source);
  const addresses = server.addresses();
  return addresses.find((each) => each === address) ?? addresses[0] ?? '';
}

function ifLost(server: ServerContext, address: string | null): string | null {
  return address !== null && !server.addresses().includes(address) ? address : null;
}

export interface Announcement {
  readonly current: string;
  /** The address of the last start, if this machine no longer has it. */
  readonly lost: string | null;
}

/** Gives the address for guests, and stores it for the next start to compare. */
export function announceAddress(server: ServerContext): Promise<Outcome<Announcement>> {
  return server.store.write(async ({ writer }) => {
    const current = guestAddressIn(server, writer);
    const { announced, known } = devicesIn(writer);
    await changeDevices(writer, (all) => ({ ...all, announced: current, known: known ?? current }));
    return ok({ current, lost: ifLost(server, announced) });
  });
}

async function changeDevices(
  writer: HallWriter,
  change: (devices: Devices) => Devices,
): Promise<Outcome<null>> {
  await writer.documents.put(DEVICES_FORMAT, change(devicesIn(writer)));
  return ok(null);
}

/** Gives the code of a new pairing link. */
export async function makeInvitation(
  writer: HallWriter,
  invitation: Omit<Invitation, 'code'>,
): Promise<Outcome<string>> {
  const code = newSecret();
  await changeDevices(writer, (devices) => invite(devices, { ...invitation, code: hashOf(code) }));
  return ok(code);
}

/** Ends every unused pairing link, for when the clock can no longer tell how old they are. */
export function closeInvitations({ store }: ServerContext): Promise<Outcome<null>> {
  return store.write(async ({ writer }) =>
    devicesIn(writer).invitations.length > 0
      ? changeDevices(writer, (devices) => ({ ...devices, invitations: [] }))
      : ok(null),
  );
}

export function pairDevice(
  { store, now }: ServerContext,
  id: string,
  code: string,
  userAgent: string,
): Promise<Outcome<null>> {
  return store.write(async ({ writer }) => {
    const paired = pair(devicesIn(writer), hashOf(code), {
      id,
      label: labelOf(userAgent),
      pairedAt: now(),
    });
    return paired.ok ? changeDevices(writer, () => paired.value) : paired;
  });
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

/** Gives a label such as "Safari, iPhone", to tell the devices in the list apart. */
function labelOf(userAgent: string): string {
  const first = (patterns: Record<string, RegExp>): string | undefined =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0];
  return [first(BROWSERS), first(SYSTEMS)].filter(Boolean).join(', ');
}
