import type { ListLanguage } from '../domain/game/listLanguage.ts';
import type { NameRequest } from '../domain/race/race.ts';
import type { Phase, Racer } from '../domain/race/standings.ts';

/** What anyone may know of a race: never a grid or a word. */
export interface RaceSummary {
  readonly id: string;
  readonly isLesson: boolean;
  readonly list: ListLanguage | 'own';
  readonly listName: string;
  /** How many words a lesson has. */
  readonly length: number;
  readonly phase: Phase;
  /** On the server's clock. */
  readonly startsAt: number | null;
  readonly endedAt: number | null;
  readonly players: number;
}

export interface RaceView extends RaceSummary {
  readonly isOnWall: boolean;
  /** In the lobby all of them, and then the leaders. A lesson has none, since it ranks no child. */
  readonly racers: readonly Racer[];
  /** The words found by all players together. */
  readonly found: number;
  readonly finished: number;
}

export interface SeatView extends RaceSummary {
  readonly you:
    | { readonly status: 'new' | 'removed' }
    | { readonly status: 'late' | NameRequest['reason']; readonly name: string }
    /** A lesson has no place. */
    | {
        readonly status: 'seated';
        readonly name: string;
        readonly words: number;
        readonly place: number | null;
      };
}
