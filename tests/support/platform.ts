import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { createSession } from '../../src/domain/spreadsheets/session.ts';
import { createDatabase } from '../../src/platform/database.ts';
import { files } from '../../src/platform/files.ts';
import type { Release } from '../../src/state/ports.ts';
import { newId } from '../../src/platform/ids.ts';

/** A Friday, at noon on the local clock. */
const FRIDAY = new Date(2026, 2, 6, 12).getTime();

/** A clock that moves only when told to. `pass` runs timers and draws one frame; `skip` does neither. */
function manualClock(start: number) {
  let elapsed = 0;
  const loops = new Set<() => void>();
  const timers = new Set<{ due: number; ring: () => void }>();

  function after(milliseconds: number, ring: () => void) {
    const timer = { due: elapsed + milliseconds, ring };
    timers.add(timer);
    return () => void timers.delete(timer);
  }

  function runTimersUntil(end: number) {
    for (;;) {
      const [next] = [...timers].toSorted((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      timers.delete(next);
      elapsed = Math.max(elapsed, next.due);
      next.ring();
    }
    elapsed = end;
  }

  return {
    loops,
    timers,
    after,
    every(milliseconds: number, onTick: () => void) {
      let stop = after(milliseconds, function tick() {
        stop = after(milliseconds, tick);
        onTick();
      });
      return () => stop();
    },
    now: () => start + elapsed,
    monotonic: () => elapsed,
    everyFrame(onFrame: () => void) {
      loops.add(onFrame);
      return () => void loops.delete(onFrame);
    },
    skip(milliseconds: number) {
      elapsed += milliseconds;
    },
    pass(milliseconds: number) {
      runTimersUntil(elapsed + milliseconds);
      loops.forEach((onFrame) => onFrame());
    },
  };
}

function memoryStorage() {
  const items = new Map<string, string>();
  const listeners = new Set<{ key: string; listener: () => void }>();
  return {
    items,
    onChange(key: string, listener: () => void) {
      const subscription = { key, listener };
      listeners.add(subscription);
      return () => void listeners.delete(subscription);
    },
    /** Delivers the storage event that follows another tab's write. */
    announce: (key: string) => listeners.forEach((each) => each.key === key && each.listener()),
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
    removeItem: (key: string) => void items.delete(key),
  };
}

/** The worker's session, without the worker. */
function inlineReader(onProgress: (share: number) => void) {
  const session = createSession(onProgress);
  const stop = vi.fn();
  const isStopped = () => stop.mock.calls.length > 0;
  return {
    stop,
    async call(work) {
      const answer = await work(session);
      return isStopped() ? new Promise(() => {}) : answer;
    },
  };
}

/** A browser with empty storage. Hand the same one to two apps for a reload or a second tab. */
export function testPlatform({ now = FRIDAY, languageTags = ['en'] } = {}) {
  globalThis.indexedDB = new IDBFactory();
  const hideListeners = new Set<() => void>();
  let seed = 0;
  return {
    clock: manualClock(now),
    newSeed: () => (seed += 1),
    newId,
    is24Hour: true,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    languageTags,
    storage: memoryStorage(),
    tabStorage: memoryStorage(),
    database: { ...createDatabase(), onChange: () => () => {}, askToPersist: async () => true },
    host: { isSharing: async (): Promise<boolean | undefined> => false, connect: vi.fn() },
    speaker: { wake: vi.fn(), play: vi.fn() },
    files: { ...files, download: vi.fn() },
    startSpreadsheetReader: vi.fn(inlineReader),
    clipboard: { copy: vi.fn(async (_text: string) => true), share: undefined },
    page: {
      hide: () => hideListeners.forEach((listener) => listener()),
      onHide(listener: () => void) {
        hideListeners.add(listener);
        return () => void hideListeners.delete(listener);
      },
      keepAwake: vi.fn(() => () => {}),
      fullScreen: undefined,
      isOldBrowser: false,
      print: vi.fn(),
    },
    releases: {
      onReady: vi.fn((_listener: () => void) => {}),
      onMissingFile: vi.fn((_listener: () => void) => {}),
      check: vi.fn(async (): Promise<Release> => 'same'),
      apply: vi.fn(async () => {}),
    },
  };
}
