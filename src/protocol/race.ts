import type { ListLanguage } from '../domain/language.ts';
import type { NameNotice, NameRequest } from '../domain/race/savedRace.ts';
import type { Phase, Racer } from '../domain/race/standings.ts';

/** What anyone may know of a race. It never holds a grid or a word. */
export interface RaceSummary {
  readonly id: string;
  readonly isLesson: boolean;
  readonly list: ListLanguage | 'own';
  readonly listName: string;
  /** How many words a lesson has. */
  readonly length: number;
  readonly phase: Phase;
  /** The start and the early end are times on the server's clock. */
  readonly startsAt: number | null;
  readonly endedAt: number | null;
  readonly players: number;
  /** An attendant has taken the results off the hall's board. */
  readonly isTakenBack: boolean;
}

export interface RaceView extends RaceSummary {
  readonly isOnWall: boolean;
  /** Everyone in the lobby, and from the start on the leaders. A lesson lists nobody, since it names no child. */
  readonly racers: readonly Racer[];
  /** The racers whose last moves the final results wait for. */
  readonly missing: readonly string[];
  /** The words found by all players together. */
  readonly found: number;
  readonly finished: number;
}

/** What has become of a guest's request for a name, or of the seat that they had. */
export interface NameNews {
  readonly status: NameRequest['reason'] | NameNotice['kind'] | 'removed';
  readonly name: string;
}

interface WithSeat {
  readonly name: string;
  /** The guest has asked for another name, and keeps this one meanwhile. */
  readonly news: NameNews | null;
}

export interface Seated extends WithSeat {
  readonly status: 'seated';
  readonly words: number;
  /** How many moves the server has, by which a second tab sees that it has fallen behind. */
  readonly moves: number;
  /** Null in a lesson, and for someone who was away at the start and has yet to make a move. */
  readonly place: number | null;
}

export interface SeatView extends RaceSummary {
  /** `late`: has a seat in the next race, but is not in this one. */
  readonly you:
    { readonly status: 'new' } | NameNews | (WithSeat & { readonly status: 'late' }) | Seated;
}
