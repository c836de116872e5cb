import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Format } from '../../domain/saved.ts';
import type { Ledger } from '../../ledger/outcome.ts';
import type { Platform } from '../ports.ts';
import { createLocalStore } from '../storage/localStore.ts';
import { lazyLedger } from './lazyLedger.ts';
import type { Room } from '../sharing/sharedHall.ts';

/** After this, a host that has not answered is taken to be what it was last time. */
const TIMEOUT_MS = 3000;

/** A shared hall is opened unasked, so that its outbox goes out. The first screen comes first. */
const OPEN_AFTER_MS = 2000;

const SHARED_FORMAT: Format<boolean> = { key: 'shared', version: 1, schema: v.boolean() };

/** Which hall this is: the browser's own, or a server's. */
interface HallState {
  readonly isShared: boolean;
  /** All that only a shared hall has. It is there by the time that the ledger first answers. */
  readonly room: Room | undefined;
}

export type HallStore = StoreApi<HallState>;

export function createHall(platform: Platform): { hall: HallStore; ledger: Ledger } {
  const { clock, host, releases } = platform;
  // A store of its own, since a failure to remember this is not worth a warning.
  const { load, save, onChange } = createLocalStore(platform.storage).getState();
  const remembered = load(SHARED_FORMAT);
  const hall = createStore<HallState>(() => ({ isShared: remembered ?? false, room: undefined }));

  const isSharing = new Promise<boolean>((resolve) => {
    if (remembered !== undefined) clock.after(TIMEOUT_MS, () => resolve(remembered));
    void host.isSharing().then((answer) => {
      if (answer !== undefined && answer !== remembered) save(SHARED_FORMAT, answer);
      resolve(answer ?? remembered ?? false);
    });
  });

  const ledger = lazyLedger(async () => {
    if (!(await isSharing)) return (await import('./ownHall.ts')).connectToOwnHall(platform);
    const shared = await (await import('../sharing/sharedHall.ts')).openSharedHall(platform);
    hall.setState({ room: shared.room });
    return shared.ledger;
  });

  void isSharing.then((isShared) => {
    hall.setState({ isShared });
    if (isShared) clock.after(OPEN_AFTER_MS, () => void ledger.read({ view: 'hall' }));
  });
  // The command was restarted the other way, and another tab has found out. Scores typed here would go astray.
  onChange(SHARED_FORMAT, () => {
    void isSharing.then(async (isShared) => load(SHARED_FORMAT) === !isShared && releases.apply());
  });
  return { hall, ledger };
}

/** For the screens that only a shared hall shows. */
export function roomOf(hall: HallStore): Room {
  const { room } = hall.getState();
  if (!room) throw new Error('This hall is not shared');
  return room;
}
