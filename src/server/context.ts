import type * as v from 'valibot';
import { fail } from '../domain/result.ts';
import type { Format } from '../domain/saved.ts';
import { DEVICES_FORMAT, NO_DEVICES, roleOf, type Devices } from '../domain/sharing/devices.ts';
import { isAtLeast, type Role } from '../domain/sharing/roles.ts';
import type { Keeper, WriteTransaction } from '../ledger/keeper.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { viewDefiner, type Caller, type Dependency, type ViewContext } from '../ledger/view.ts';
import type { Watchers } from '../ledger/watchers.ts';
import type { HallReader, HallWriter } from './database/storage.ts';
import type { RaceReader } from './race/liveRace.ts';
import type { MoveTaker } from './race/moveBatches.ts';
import type { Backups } from './sharing/backups.ts';

/** What one server process uses to answer for a shared hall. */
export interface ServerContext {
  readonly keeper: Keeper<HallWriter, HallReader>;
  readonly watchers: Watchers<HallReader>;
  readonly now: () => number;
  /** The addresses at which guests could open the app, the likeliest first. */
  readonly addresses: () => readonly string[];
  /** Undefined on PostgreSQL, where the server writes no files. */
  readonly backups: Backups | undefined;
  /** Is aborted when the server begins to stop. */
  readonly stopping: AbortSignal;
  readonly readRace: RaceReader;
  readonly takeMoves: MoveTaker;
}

export type DeviceCaller = Required<Caller>;

export interface SharedViewContext extends ViewContext {
  readonly server: ServerContext;
  readonly reader: HallReader;
  readonly caller: DeviceCaller;
}

export interface RequestContext extends WriteTransaction<HallWriter> {
  readonly server: ServerContext;
  readonly caller: DeviceCaller;
  readonly now: number;
}

export const defineView = viewDefiner<SharedViewContext>();

export function storedDocument(format: Format<unknown>): Dependency<SharedViewContext> {
  return ({ reader }) => reader.documents.revision(format);
}

/** One thing that a device can ask the server to do. */
export interface RequestDefinition<Fields, Reply> {
  readonly fields: v.GenericSchema<unknown, Fields>;
  /** The lowest role that may send it. */
  readonly access: Role;
  /** Whether a guest's request waits for its turn in the guests' queue. */
  readonly takesTurn: boolean;
  readonly handle: (
    server: ServerContext,
    device: string,
    fields: Fields,
  ) => Promise<Outcome<Reply>>;
}

/** Defines a request that runs in a write transaction of its own, which first checks the caller's role. */
export function defineChange<Fields, Reply>(change: {
  readonly fields: v.GenericSchema<unknown, Fields>;
  readonly access: Role;
  readonly run: (context: RequestContext, fields: NoInfer<Fields>) => Promise<Outcome<Reply>>;
}): RequestDefinition<Fields, Reply> {
  return {
    ...change,
    takesTurn: true,
    handle: (server, device, fields) =>
      server.keeper.write(async (transaction) => {
        const caller = await callerIn(transaction.writer, device);
        if (!isAtLeast(caller.role, change.access)) return fail('not-allowed');
        return change.run({ ...transaction, server, caller, now: server.now() }, fields);
      }),
  };
}

/** Defines a request that anyone may send, and that bounds its own cost, so it waits for no turn. */
export function defineOpenRequest<Fields, Reply>(
  request: Pick<RequestDefinition<Fields, Reply>, 'fields' | 'handle'>,
): RequestDefinition<Fields, Reply> {
  return { ...request, access: 'guest', takesTurn: false };
}

export async function devicesIn({ documents }: HallReader): Promise<Devices> {
  return (await documents.get(DEVICES_FORMAT)) ?? NO_DEVICES;
}

export async function callerIn(reader: HallReader, device: string): Promise<DeviceCaller> {
  return { device, role: roleOf(await devicesIn(reader), device) };
}
