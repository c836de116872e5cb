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
  /** It must check the caller's role, as `defineChange` and `currentCaller` do. */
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
  /** The lowest role that may send it. */
  readonly access: Role;
  readonly run: (context: RequestContext, fields: NoInfer<Fields>) => Promise<Outcome<Reply>>;
}): RequestDefinition<Fields, Reply> {
  return {
    fields: change.fields,
    handle: (server, device, fields) =>
      server.store.write(async (transaction) => {
        const caller = callerIn(transaction.writer, device);
        if (!isAtLeast(caller.role, change.access)) return fail('not-allowed');
        if (caller.role === 'guest' && isClosed(transaction.hall)) return fail('closed');
        return change.run({ ...transaction, server, caller, now: server.now() }, fields);
      }),
  };
}

/** Lets TypeScript take the types of a request that is no single transaction from its schema and its `handle`. */
export function defineRequest<Fields, Reply>(
  request: RequestDefinition<Fields, Reply>,
): RequestDefinition<Fields, Reply> {
  return request;
}

/** A transaction, or the state as it was last read. */
export type WithDocuments = Pick<SharedState, 'documents'>;

export function devicesIn({ documents }: WithDocuments): Devices {
  return documents.get(DEVICES_FORMAT) ?? NO_DEVICES;
}

export function callerIn(source: WithDocuments, device: string): DeviceCaller {
  return { device, role: roleOf(devicesIn(source), device) };
}

/** A device with its role, once the state has caught up with other processes. A role below `needed` is refused. */
export async function currentCaller(
  { state }: ServerContext,
  device: string,
  needed: Role,
): Promise<Outcome<DeviceCaller>> {
  const latest = await state.refresh();
  if (!latest.ok) return latest;
  const devices = latest.value.documents.read(DEVICES_FORMAT) ?? ok(NO_DEVICES);
  if (!devices.ok) return fail('server-failed');
  const role = roleOf(devices.value, device);
  return isAtLeast(role, needed) ? ok({ device, role }) : fail('not-allowed');
}
