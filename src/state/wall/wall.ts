import { createStore, type StoreApi } from 'zustand/vanilla';
import { everySlide, lapOf, type WallContents } from '../../domain/wall/lap.ts';
import type { WallSettings } from '../../domain/wall/slides.ts';
import type { Climb } from '../../domain/scores/views/news.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Clock, Stop } from '../ports.ts';
import type { Slide } from './contents.ts';
import { watchSlides, type WallEvent, type WallUpdate } from './watchSlides.ts';

export const SLIDE_MS = 10_000;
export const CELEBRATION_MS = { record: 6000, champion: 20_000 };

export interface WallState {
  /** This lap's slides. Undefined until they have first been read, after which they stay through any problem. */
  readonly slides: readonly Slide[] | undefined;
  readonly nextLap: readonly Slide[];
  readonly climbs: readonly Climb[];
  readonly problem: HallProblem | undefined;
  /** The place in `slides` of the one on screen. */
  readonly place: number;
  /** What is being celebrated. */
  readonly event: WallEvent | undefined;
  readonly isPaused: boolean;
  /** Follows the hall and turns the pages, until stopped. */
  readonly start: () => Stop;
  readonly turn: (by: 1 | -1) => void;
  readonly togglePause: () => void;
}

export function createWallStore(
  hall: HallConnection,
  clock: Clock,
  settings: WallSettings,
): StoreApi<WallState> {
  /** One timer, for whichever comes next: the end of a celebration, or a turn. */
  let stopTimer: Stop | undefined;
  let contents: WallContents<Slide> | undefined;
  let lap = 0;
  const nextLap = (): Slide[] => (contents ? lapOf(contents, lap + 1) : []);

  return createStore<WallState>((set, get) => {
    function show(changes: Partial<WallState>): void {
      set(changes);
      stopTimer?.();
      const { event, isPaused, slides = [], turn } = get();
      if (event) {
        stopTimer = clock.after(CELEBRATION_MS[event.kind], () => show({ event: undefined }));
      } else if (!isPaused && slides.length > 1) stopTimer = clock.after(SLIDE_MS, () => turn(1));
    }

    /** The lap as it is now, at the wanted slide. If that slide's turn is in another lap, it borrows the present place. */
    function lapAt(wanted: Slide | undefined): Pick<WallState, 'slides' | 'place'> {
      if (!contents) return { slides: undefined, place: 0 };
      const slides = lapOf(contents, lap);
      const place = get().place < slides.length ? get().place : 0;
      const slide = everySlide(contents).find(({ key }) => key === wanted?.key);
      if (!slide) return { slides, place };
      return slides.includes(slide)
        ? { slides, place: slides.indexOf(slide) }
        : { slides: slides.with(place, slide), place };
    }

    function onChange({ contents: latest, climbs, problem }: WallUpdate): void {
      const { slides: before = [], place: was, event } = get();
      contents = latest;
      set({ ...lapAt(before[was]), nextLap: nextLap(), climbs, problem });
      const { slides: now = [], place } = get();
      const slide = now[place];

      // Only a new page restarts the timer, so that a busy board cannot keep the wall on one page.
      const hadPagesToTurn = before.length > 1;
      const hasTurned = slide?.key !== before[was]?.key;
      if (hasTurned || (event && !isStillTrue(event, slide))) show({ event: undefined });
      else if (hadPagesToTurn !== now.length > 1) show({});
    }

    function celebrate(event: WallEvent): void {
      // No record takes the wall from a champion.
      if (get().event?.kind === 'champion' && event.kind === 'record') return;
      show({ event, ...lapAt(event.slide) });
    }

    return {
      slides: undefined,
      nextLap: [],
      climbs: [],
      problem: undefined,
      place: 0,
      event: undefined,
      isPaused: false,
      start() {
        const stop = watchSlides(hall, settings, onChange, celebrate);
        return () => {
          stop();
          stopTimer?.();
        };
      },
      turn(by) {
        const { place, slides } = get();
        const count = slides?.length || 1;
        if (contents && place + by === count) {
          lap += 1;
          set({ slides: lapOf(contents, lap), nextLap: nextLap() });
        }
        show({ place: (place + by + count) % count, event: undefined });
      },
      togglePause: () => show({ isPaused: !get().isPaused }),
    };
  });
}

function isStillTrue(event: WallEvent, slide: Slide | undefined): boolean {
  return event.kind === 'record'
    ? slide?.kind === 'board' && slide.rows[0]?.value === event.leader.value
    : slide?.kind === 'league' && slide.status === 'finished';
}
