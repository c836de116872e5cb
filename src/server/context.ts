import { DEVICES_FORMAT, NO_DEVICES, type Devices } from '../domain/sharing/devices.ts';
import { WAITING_FORMAT, type GuestScore } from '../domain/sharing/waiting.ts';
import type { Keeper, View } from '../ledger/keeper.ts';
import type { Role } from '../ledger/view.ts';
import type { Snapshot } from '../ledger/snapshot.ts';
import type { HallReader, HallWriter } from './database/storage.ts';
import type { RaceReader } from './race/liveRace.ts';

/** One process's hold on a shared hall. */
export interface Room {
  readonly keeper: Keeper<HallWriter, HallReader>;
  readonly now: () => number;
  /** Where guests could open the app, the likeliest first. */
  readonly addresses: () => readonly string[];
  readonly readRace: RaceReader;
}

/** Whoever is asking. */
export interface Caller {
  readonly device: string;
  readonly role: Role;
}

/** A request that is being carried out, inside its transaction. */
export interface Turn extends Caller {
  readonly room: Room;
  readonly writer: HallWriter;
  readonly ledger: Snapshot;
  readonly now: number;
}

export type RoomView<Value> = View<Value, HallReader>;

export async function devicesIn({ documents }: HallReader): Promise<Devices> {
  return (await documents.get(DEVICES_FORMAT)) ?? NO_DEVICES;
}

export async function sentIn({ documents }: HallReader): Promise<readonly GuestScore[]> {
  return (await documents.get(WAITING_FORMAT)) ?? [];
}
