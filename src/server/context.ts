import type * as v from 'valibot';
import { fail, ok } from '../domain/result.ts';
import { isClosed } from '../domain/scores/hall.ts';
import { viewDefiner, type Caller, type ViewContext } from '../domain/scores/views/view.ts';
import { DEVICES_FORMAT, NO_DEVICES, roleOf, type Devices } from '../domain/sharing/devices.ts';
import { isAtLeast, type Role } from '../domain/sharing/roles.ts';
import type { HallProblem, Outcome } from '../ledger/outcome.ts';
import type { Transaction } from '../ledger/store.ts';
import type { HallWriter } from './database/storage.ts';
import type { RaceReader } from './race/liveRace.ts';
import type { MoveTaker } from './race/moveBatches.ts';
import type { Backups } from './sharing/backups.ts';
import type { SharedState, SharedStore, StateReader } from './state.ts';

/** What one server process uses to answer for a shared hall. */
export interface ServerContext {
  readonly store: SharedStore;
  readonly state: StateReader;
  readonly now: () => number;
  /** The addresses at which guests could open the app, the likeliest first. */
  readonly addresses: () => readonly string[];
  /** Undefined if the server has no folder to write to. */
  readonly backups: Backups | undefined;
  /** Reports an error of the database or the disk, and gives what a device is told of it. */
  readonly problemOfError: (error: unknown) => HallProblem;
  readonly readRace: RaceReader;
  readonly takeMoves: MoveTaker;
  /** How far a restore on this process has come, from 0 to 1. It is 0 while none is under way. */
  restoreProgress: number;
}

export type DeviceCaller = Required<Caller>;

export interface SharedViewContext extends ViewContext, SharedState {
  readonly server: ServerContext;
  readonly caller: DeviceCaller;
}

export interface RequestContext extends Transaction<HallWriter> {
  readonly server: ServerContext;
  readonly caller: DeviceCaller;
  readonly now: number;
}

export const defineView = viewDefiner<SharedViewContext>();

/** Runs one piece of work for a caller, at once or in the caller's turn. */
export type Turn = <Value>(work: () => Value) => Promise<Value>;

export const atOnce: Turn = async (work) => work();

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
    turn: Turn,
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
      server.store.write(async (transaction) => {
        const caller = callerIn(transaction.writer, device);
        if (!isAtLeast(caller.role, change.access)) return fail('not-allowed');
        if (caller.role === 'guest' && isClosed(transaction.hall)) return fail('closed');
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

/** A transaction, or the state as it was last read. */
export type WithDocuments = Pick<SharedState, 'documents'>;

export function devicesIn({ documents }: WithDocuments): Devices {
  return documents.get(DEVICES_FORMAT) ?? NO_DEVICES;
}

export function callerIn(source: WithDocuments, device: string): DeviceCaller {
  return { device, role: roleOf(devicesIn(source), device) };
}

/** A device with its role, once the state has caught up with what other processes have written. */
export async function currentCaller(
  { state }: ServerContext,
  device: string,
): Promise<Outcome<DeviceCaller>> {
  const latest = await state.refresh();
  if (!latest.ok) return latest;
  const devices = latest.value.documents.read(DEVICES_FORMAT) ?? ok(NO_DEVICES);
  return devices.ok ? ok({ device, role: roleOf(devices.value, device) }) : fail('server-failed');
}
