import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Keeper } from '../../ledger/keeper.ts';
import { withReading, type Check } from '../../ledger/watchers.ts';

/** Guests hold the hall for about this long at a time, so it is all that an attendant waits for. */
const TURN_MS = 2;
/** On a slow database a turn grows up to this length, or nearly all the time would go on opening transactions. */
const LONGEST_TURN_MS = 20;
/** The time that a guest has used counts half as much after this long. */
const HALF_LIFE_MS = 2000;
/** While only guests who have used more than this are waiting, the queue rests between its turns. */
const HEAVY_USE_MS = 50;
const REST_FACTOR = 3;
const LONGEST_REST_MS = 200;
/** A request may be waiting for another process's lock, so after this long the queue goes on beside it. */
const LONGEST_WAIT_MS = 100;

/** A check shares a read transaction with others, while a request opens its own. */
type Job<Reader> = Check<Reader> | { readonly request: () => Promise<void> };

/** One socket's jobs. They run in the order in which they were added. */
export interface Lane<Reader> {
  /** A job that is already waiting keeps its place. */
  readonly add: (job: Job<Reader>) => void;
  /** Drops the jobs that are waiting, and any that come later. */
  readonly close: () => void;
}

export interface GuestQueue<Reader> {
  readonly laneOf: (address: string, device: string) => Lane<Reader>;
}

interface Guest<Reader> {
  readonly address: string;
  readonly device: string;
  readonly jobs: Set<Job<Reader>>;
}

/**
 * Runs all that guests ask for, in short turns, so that an attendant's transaction never waits for more than
 * one turn. Whoever has used the least time goes first, so a guest who asks for much delays only themselves.
 */
export function createGuestQueue<Reader>(keeper: Keeper<unknown, Reader>): GuestQueue<Reader> {
  const waiting = new Set<Guest<Reader>>();
  const usage = createUsage();
  let isRunning = false;

  /** The address counts too, so that one phone gains nothing by posing as many devices. */
  const inOrder = (): Guest<Reader>[] =>
    Array.from(waiting, (guest) => ({
      guest,
      used: usage.of(guest.address) + usage.of(guest.device),
    }))
      .toSorted((a, b) => a.used - b.used)
      .map(({ guest }) => guest);

  async function run(guest: Guest<Reader>, job: Job<Reader>, work: () => unknown): Promise<void> {
    guest.jobs.delete(job);
    if (guest.jobs.size === 0) waiting.delete(guest);
    const began = performance.now();
    await work();
    usage.add([guest.address, guest.device], performance.now() - began);
  }

  /** A turn is the first guest's request, or as many checks as there is time for. */
  async function takeTurn(guests: readonly [Guest<Reader>, ...Guest<Reader>[]]): Promise<void> {
    const [first] = guests[0].jobs;
    if (typeof first === 'object') {
      const request = (): unknown => Promise.race([first.request(), setTimeout(LONGEST_WAIT_MS)]);
      return run(guests[0], first, request);
    }
    const askedAt = performance.now();
    await withReading(keeper, async (reading) => {
      const openedAt = performance.now();
      const endsAt = openedAt + Math.min(TURN_MS + 2 * (openedAt - askedAt), LONGEST_TURN_MS);
      for (const guest of guests) {
        for (const job of guest.jobs) {
          if (typeof job === 'object') break;
          await run(guest, job, () => job(reading));
          if (performance.now() > endsAt) return;
        }
      }
    });
  }

  async function drain(): Promise<void> {
    isRunning = true;
    while (waiting.size > 0) {
      // Messages that have come in meanwhile are read first, and a guest is not charged for their work.
      await setImmediate();
      await keeper.idle();
      const [first, ...others] = inOrder();
      if (!first) break;
      const [began, isHeavy] = [performance.now(), usage.of(first.device) > HEAVY_USE_MS];
      await takeTurn([first, ...others]);
      const rest = Math.min((performance.now() - began) * REST_FACTOR, LONGEST_REST_MS);
      if (isHeavy) await setTimeout(rest);
    }
    isRunning = false;
  }

  return {
    laneOf(address, device) {
      const guest: Guest<Reader> = { address, device, jobs: new Set() };
      let isOpen = true;
      return {
        add(job) {
          if (!isOpen) return;
          guest.jobs.add(job);
          waiting.add(guest);
          if (!isRunning) void drain();
        },
        close() {
          isOpen = false;
          guest.jobs.clear();
          waiting.delete(guest);
        },
      };
    },
  };
}

interface Usage {
  readonly of: (key: string) => number;
  readonly add: (keys: readonly string[], milliseconds: number) => void;
}

/** The milliseconds that each address and device has used of late. */
function createUsage(): Usage {
  const used = new Map<string, number>();
  let fadedAt = performance.now();

  function fade(): void {
    const halvings = Math.floor((performance.now() - fadedAt) / HALF_LIFE_MS);
    if (halvings === 0) return;
    fadedAt += halvings * HALF_LIFE_MS;
    for (const [key, time] of used) {
      if (time < 1) used.delete(key);
      else used.set(key, time / 2 ** halvings);
    }
  }

  return {
    of: (key) => used.get(key) ?? 0,
    add(keys, milliseconds) {
      fade();
      for (const key of keys) used.set(key, (used.get(key) ?? 0) + milliseconds);
    },
  };
}
