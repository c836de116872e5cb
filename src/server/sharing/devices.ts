import { ok } from '../../domain/result.ts';
import { DEVICES_FORMAT, invite, pair, type Devices } from '../../domain/sharing/devices.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { HallWriter } from '../database/storage.ts';
import { devicesIn, type Room } from '../context.ts';
import { hashOf, newSecret } from './secrets.ts';

/** In this order, since each browser also names those that it is built on. */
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

export async function changeDevices(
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
  { keeper, now }: Room,
  id: string,
  code: string,
  userAgent: string,
): Promise<Outcome<null>> {
  return keeper.write(async (writer) => {
    const paired = pair(await devicesIn(writer), hashOf(code), {
      id,
      label: labelOf(userAgent),
      pairedAt: now(),
    });
    return paired.ok ? changeDevices(writer, () => paired.value) : paired;
  });
}

/** Such as "Safari, iPhone", to tell the devices in the list apart. */
function labelOf(userAgent: string): string {
  const first = (patterns: Record<string, RegExp>): string | undefined =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0];
  return [first(BROWSERS), first(SYSTEMS)].filter(Boolean).join(', ');
}
