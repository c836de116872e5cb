import * as v from 'valibot';
import { fail, ok, type Result } from '../result.ts';
import { momentSchema, type Format } from '../saved.ts';
import type { Role } from './roles.ts';

const INVITATION_LASTS_MS = 3_600_000;
const MAX_FORMER = 500;

export const pairedRoleSchema = v.picklist(['staff', 'owner']);

// Each `id` and `code` is the hash of a secret, which is itself never stored.
const device1 = { id: v.string(), label: v.string(), pairedAt: momentSchema };
const invitation1 = { code: v.string(), by: v.nullable(v.string()), madeAt: momentSchema };
const grant = { name: v.string(), role: pairedRoleSchema };

const schema = v.object({
  /** `label` says which browser it is, and `name` is what people call it. */
  paired: v.array(v.object({ ...device1, ...grant })),
  /** `by` is the device that asked for the link, or null for the command itself. */
  invitations: v.array(v.object({ ...invitation1, ...grant })),
  /** Unpaired devices keep their names, for the history. */
  former: v.array(v.object({ id: v.string(), name: v.string() })),
  /** The owner's choice among the server's addresses. */
  address: v.nullable(v.string()),
  /** The address for guests that the command printed at its last start. */
  announced: v.nullable(v.string()),
  /** The address for guests that the owner knows of, and so may have printed on cards. */
  known: v.nullable(v.string()),
});

/** Who the attendants are, and who may become one. */
export type Devices = v.InferOutput<typeof schema>;
export type Device = Devices['paired'][number];
export type Invitation = Devices['invitations'][number];

/** What a pairing link gives to the device that opens it. */
export type Grant = Pick<Device, 'name' | 'role'>;

export const NO_DEVICES: Devices = {
  paired: [],
  invitations: [],
  former: [],
  address: null,
  announced: null,
  known: null,
};

/** Version 1 had no roles, and let every paired device do everything. */
const fromVersion1 = v.pipe(
  v.object({
    paired: v.array(v.object(device1)),
    invitations: v.array(v.object(invitation1)),
    address: v.nullable(v.string()),
  }),
  v.transform(({ paired, invitations, address }) => ({
    ...NO_DEVICES,
    address,
    paired: paired.map((device) => ({ ...device, name: device.label, role: 'owner' })),
    invitations: invitations.map((each) => ({ ...each, name: '', role: 'owner' })),
  })),
);

export const DEVICES_FORMAT: Format<Devices> = {
  key: 'devices',
  version: 2,
  schema,
  migrations: { 1: fromVersion1 },
};

export function roleOf({ paired }: Pick<Devices, 'paired'>, device: string): Role {
  return paired.find(({ id }) => id === device)?.role ?? 'guest';
}

export function invite(devices: Devices, invitation: Invitation): Devices {
  return { ...devices, invitations: [...openInvitations(devices, invitation.madeAt), invitation] };
}

/** A link that seems to come from the future is closed too, since its age cannot be known. */
export function openInvitations({ invitations }: Devices, now: number): Invitation[] {
  // The clocks of two processes may differ a little.
  return invitations.filter(
    ({ madeAt }) => madeAt < now + 5000 && now - madeAt < INVITATION_LASTS_MS,
  );
}

/** A link pairs one device, once. A device that is paired already can gain rights by it, and never loses any. */
export function pair(
  devices: Devices,
  code: string,
  device: Omit<Device, keyof Grant>,
): Result<Devices, 'bad-link'> {
  const open = openInvitations(devices, device.pairedAt);
  const link = open.find((each) => each.code === code);
  const rest = { ...devices, invitations: open.filter((each) => each !== link) };
  if (roleOf(devices, device.id) !== 'guest') {
    return ok(link?.role === 'owner' ? changeDevice(rest, device.id, { role: 'owner' }) : rest);
  }
  if (!link) return fail('bad-link');
  const name = link.name || unusedName(devices, device.label);
  return ok({
    ...rest,
    paired: [...devices.paired, { ...device, name, role: link.role }],
    former: devices.former.filter(({ id }) => id !== device.id),
  });
}

export function changeDevice(devices: Devices, id: string, change: Partial<Grant>): Devices {
  const paired = devices.paired.map((each) => (each.id === id ? { ...each, ...change } : each));
  return withOwnersLinksOnly({ ...devices, paired });
}

export function unpair(devices: Devices, id: string): Devices {
  const leaving = devices.paired.filter((each) => each.id === id);
  return withOwnersLinksOnly({
    ...devices,
    paired: devices.paired.filter((each) => each.id !== id),
    former: [...devices.former, ...leaving.map(({ name }) => ({ id, name }))].slice(-MAX_FORMER),
  });
}

/** A device that is no longer an owner loses its unused links, with which it could become one again. */
function withOwnersLinksOnly(devices: Devices): Devices {
  const invitations = devices.invitations.filter(
    ({ by }) => by === null || roleOf(devices, by) === 'owner',
  );
  return { ...devices, invitations };
}

/** Two phones of one make get a number, so that the history can tell them apart. */
function unusedName({ paired, former }: Devices, label: string): string {
  const taken = new Set([...paired, ...former].map(({ name }) => name));
  let name = label;
  for (let number = 2; name && taken.has(name); number += 1) name = `${label} (${number})`;
  return name;
}
