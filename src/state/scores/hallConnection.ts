import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { fail } from '../../domain/result.ts';
import type { Format } from '../../domain/saved.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Platform, Stop } from '../ports.ts';
import { connectToSharedHall } from '../sharing/sharedHall.ts';
import { createLocalStore } from '../storage/localStore.ts';

/** If the host has not answered after this long, its answer from last time is used. */
const TIMEOUT_MS = 3000;
const ASK_AGAIN_MS = 2000;

export const SHARED_FORMAT: Format<boolean> = { key: 'shared', version: 1, schema: v.boolean() };

export interface HallService extends HallConnection {
  /** Whether a server keeps the hall. Until the host has answered, this is what it said last time. */
  readonly mode: StoreApi<{ readonly isShared: boolean }>;
  /** Resolves once `mode` is certain. */
  readonly modeKnown: Promise<void>;
}

/** Connects to the host's shared hall, or else to the browser's own. The code for either is fetched on first use. */
export function createHallService(platform: Platform): HallService {
  const { clock, host, releases } = platform;
  // This has a store of its own, since a failure to remember the mode is not worth a warning.
  const { load, save, onChange } = createLocalStore(platform.storage).getState();
  const remembered = load(SHARED_FORMAT);
  const mode = createStore(() => ({ isShared: remembered ?? false }));

  /** The watches, which are told each time that a first visit's host fails to answer. */
  const awaitingHost = new Set<() => void>();

  /** A first visit never guesses, since a guest would be given a private hall and not know it. */
  async function askHost(): Promise<boolean> {
    const answer = await host.isSharing();
    if (answer !== undefined && answer !== remembered) save(SHARED_FORMAT, answer);
    const isShared = answer ?? remembered;
    if (isShared !== undefined) return isShared;
    awaitingHost.forEach((listener) => listener());
    await new Promise<void>((resolve) => clock.after(ASK_AGAIN_MS, resolve));
    return askHost();
  }

  const modeKnown = new Promise<boolean>((resolve) => {
    if (remembered !== undefined) clock.after(TIMEOUT_MS, () => resolve(remembered));
    void askHost().then(resolve);
  }).then((isShared) => mode.setState({ isShared }));

  // Another tab has found that the command was restarted in the other mode, so this one reloads.
  onChange(SHARED_FORMAT, () => {
    void modeKnown.then(
      async () => load(SHARED_FORMAT) === !mode.getState().isShared && releases.apply(),
    );
  });

  let opening: Promise<HallConnection> | undefined;
  let now = clock.now;

  async function open(): Promise<HallConnection> {
    await modeKnown;
    const connection = mode.getState().isShared
      ? await connectToSharedHall(platform)
      : (await import('./ownHall.ts')).connectToOwnHall(platform);
    ({ now } = connection);
    return connection;
  }

  const whenOpen = <Value>(
    use: (hall: HallConnection) => Promise<Value> | Value,
  ): Promise<Value | Outcome<never>> => (opening ??= open()).then(use, () => fail('not-loaded'));

  return {
    mode,
    modeKnown,
    now: () => now(),
    read: (query) => whenOpen((hall) => hall.read(query)),
    send: (request, cancel) => whenOpen((hall) => hall.send(request, cancel)),
    pair: (code) => whenOpen((hall) => hall.pair(code)),
    sendPhoto: (id, jpeg) => whenOpen((hall) => hall.sendPhoto(id, jpeg)),
    photo: (id) => whenOpen((hall) => hall.photo(id)),
    entries: () => whenOpen((hall) => hall.entries()),
    restore: (entries, options) => whenOpen((hall) => hall.restore(entries, options)),
    undoRestore: (id) => whenOpen((hall) => hall.undoRestore(id)),
    backups: () => whenOpen((hall) => hall.backups()),
    backup: (name) => whenOpen((hall) => hall.backup(name)),

    watch(query, listener) {
      let isOn = true;
      let stop: Stop | undefined;
      const tellOfSilence = (): void => listener(fail('not-loaded'));
      awaitingHost.add(tellOfSilence);
      void whenOpen((hall) => {
        if (isOn) stop = hall.watch(query, listener);
      }).then((failure) => failure && isOn && listener(failure));
      return () => {
        isOn = false;
        awaitingHost.delete(tellOfSilence);
        stop?.();
      };
    },
  };
}
