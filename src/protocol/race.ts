import type { Move } from '../domain/game/life.ts';
import type { Setup } from '../domain/game/setup.ts';
import type { ListLanguage } from '../domain/game/listLanguage.ts';
import type { Pupil, WordSummary } from '../domain/race/lesson.ts';
import type { NameRequest } from '../domain/race/race.ts';
import type { Phase, Racer } from '../domain/race/standings.ts';
import type { Device } from '../domain/sharing/devices.ts';
import type { ScoreIntent } from '../domain/scores/intents.ts';
import type { Receipt } from '../ledger/outcome.ts';
import type { Answers, ScoreStatus } from '../ledger/view.ts';
import type { Request, RoomQuery } from './messages.ts';

// What a shared hall's server answers. It is a promise: see docs/protocol.md.

export interface RoomAnswers extends Answers {
  /** Oldest first. */
  readonly waiting: readonly WaitingScore[];
  /** This device's latest scores, newest first. */
  readonly sent: readonly {
    readonly id: string;
    readonly intent: ScoreIntent;
    readonly status: ScoreStatus;
  }[];
  readonly devices: {
    readonly paired: readonly (Device & { readonly isThis: boolean })[];
    readonly addresses: readonly string[];
  };
  /** Each of these is null while there is no race. */
  readonly race: RaceView | null;
  readonly seat: SeatView | null;
  /** Null too before the countdown, and for anyone who is not racing. */
  readonly 'race-game': {
    readonly race: string;
    readonly setup: Setup;
    readonly moves: readonly Move[];
  } | null;
  readonly 'race-desk': RaceDesk | null;
  readonly lesson: { readonly words: readonly string[]; readonly pupils: readonly Pupil[] } | null;
}

export type RoomAnswer<Q extends RoomQuery> = RoomAnswers[Q['view']];

interface Replies {
  readonly read: unknown;
  readonly append: Receipt;
  /** The code of a pairing link. */
  readonly invite: string;
  /** The game as the server has it, for the phone to compare with its own. */
  readonly moves: { readonly count: number; readonly lastAt: number };
}

export type Reply<R extends Request> = R['type'] extends keyof Replies ? Replies[R['type']] : null;

export interface WaitingScore {
  readonly id: string;
  readonly intent: ScoreIntent;
  /** It would take the top of its board. */
  readonly isRecord: boolean;
}

/** What anyone may know of a race: never a board or a word. */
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
  /** Of all players together. */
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

export interface RaceDesk {
  readonly asks: readonly NameRequest[];
  readonly late: readonly string[];
  /** For a lesson: the pupils by name, and the words that took longest. */
  readonly pupils: readonly Racer[];
  readonly hardest: readonly WordSummary[];
}
