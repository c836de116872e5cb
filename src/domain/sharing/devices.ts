import * as v from 'valibot';
import { fail, ok, type Result } from '../result.ts';
import { momentSchema, type Format } from '../saved.ts';

const INVITATION_LASTS_MS = 3_600_000;

const schema = v.object({
  /** Each `id` and `code` is the hash of a secret, which is itself never stored. */
  paired: v.array(v.object({ id: v.string(), label: v.string(), pairedAt: momentSchema })),
  invitations: v.array(
    v.object({ code: v.string(), by: v.nullable(v.string()), madeAt: momentSchema }),
  ),
  /** The attendant's choice among the server's addresses. */
  address: v.nullable(v.string()),
});

/** Who the attendants are, and who may become one. */
export type Devices = v.InferOutput<typeof schema>;
export type Device = Devices['paired'][number];

export const DEVICES_FORMAT: Format<Devices> = { key: 'devices', version: 1, schema };

export const NO_DEVICES: Devices = { paired: [], invitations: [], address: null };

export function isPaired({ paired }: Devices, device: string): boolean {
  return paired.some(({ id }) => id === device);
}

/** `by` is the device that asked for it, or null for the command itself. */
export function invite(devices: Devices, code: string, by: string | null, now: number): Devices {
  return { ...devices, invitations: [...stillOpen(devices, now), { code, by, madeAt: now }] };
}

/** An invitation pairs one device, once. A device that is paired already stays so either way. */
export function pair(devices: Devices, code: string, device: Device): Result<Devices, 'bad-link'> {
  const open = stillOpen(devices, device.pairedAt);
  const invitations = open.filter((each) => each.code !== code);
  if (isPaired(devices, device.id)) return ok({ ...devices, invitations });
  if (invitations.length === open.length) return fail('bad-link');
  return ok({ ...devices, invitations, paired: [...devices.paired, device] });
}

/** The device's unused pairing links are removed too, since it could pair again with one of them. */
export function unpair(devices: Devices, device: string): Devices {
  const paired = devices.paired.filter(({ id }) => id !== device);
  return { ...devices, paired, invitations: devices.invitations.filter(({ by }) => by !== device) };
}

function stillOpen({ invitations }: Devices, now: number): Devices['invitations'] {
  return invitations.filter(({ madeAt }) => now - madeAt < INVITATION_LASTS_MS);
}
