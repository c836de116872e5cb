import { createStore, type StoreApi } from 'zustand/vanilla';
import type { WallSettings, Slide } from '../../domain/wall/slides.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Clock, Stop } from '../ports.ts';
import { watchSlides, type NewRecord, type Slides } from './watchSlides.ts';

export const SLIDE_MS = 10_000;
export const CELEBRATION_MS = 6000;

export interface WallState extends Slides {
  /** The place in `slides` of the one on screen. */
  readonly place: number;
  /** What is being celebrated. */
  readonly record: NewRecord | undefined;
  readonly isPaused: boolean;
  /** Follows the hall and turns the pages, until stopped. */
  readonly start: () => Stop;
  readonly turn: (by: 1 | -1) => void;
  readonly togglePause: () => void;
}

type WallStore = StoreApi<WallState>;

export function createWallStore(
  hall: HallConnection,
  clock: Clock,
  settings: WallSettings,
): WallStore {
  /** One timer, for whichever comes next: the end of a celebration, or a turn. */
  let stopTimer: Stop | undefined;

  return createStore<WallState>((set, get) => {
    function show(changes: Partial<WallState>): void {
      set(changes);
      stopTimer?.();
      const { record, isPaused, slides = [], turn } = get();
      if (record) stopTimer = clock.after(CELEBRATION_MS, () => show({ record: undefined }));
      else if (!isPaused && slides.length > 1) stopTimer = clock.after(SLIDE_MS, () => turn(1));
    }

    function onChange({ slides, problem }: Slides): void {
      const { slides: before = [], place: was, record } = get();
      const now = slides ?? [];
      const place = placeOf(before[was], now) ?? (was < now.length ? was : 0);
      const slide = now[place];
      set({ slides, problem, place });

      // Only a new page restarts the timer, so that a busy board cannot keep the wall on one page.
      const hadPagesToTurn = before.length > 1;
      const hasTurned = slide?.key !== before[was]?.key;
      const isTakenBack = record && slide?.rows[0]?.value !== record.leader.value;
      if (hasTurned || isTakenBack) show({ record: undefined });
      else if (hadPagesToTurn !== now.length > 1) show({});
    }

    return {
      slides: undefined,
      problem: undefined,
      place: 0,
      record: undefined,
      isPaused: false,
      start() {
        const stop = watchSlides(hall, settings, onChange, (record) =>
          show({ record, place: placeOf(record.slide, get().slides ?? []) ?? 0 }),
        );
        return () => {
          stop();
          stopTimer?.();
        };
      },
      turn(by) {
        const { place, slides } = get();
        const count = slides?.length || 1;
        show({ place: (place + by + count) % count, record: undefined });
      },
      togglePause: () => show({ isPaused: !get().isPaused }),
    };
  });
}

function placeOf(slide: Slide | undefined, slides: readonly Slide[]): number | undefined {
  const place = slides.findIndex(({ key }) => key === slide?.key);
  return place < 0 ? undefined : place;
}
