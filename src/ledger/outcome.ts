import type { RaceRefusal } from '../domain/race/race.ts';
import type { Result } from '../domain/result.ts';
import type { Refusal } from '../domain/scores/intents.ts';
import type { StorageProblem } from '../domain/storageProblem.ts';

/** The problems that only a shared hall can have. */
type SharingProblem =
  | 'offline'
  | 'no-socket'
  | 'cancelled'
  | 'not-allowed'
  | 'bad-link'
  | 'too-fast'
  | 'waiting-list-full'
  | 'server-full'
  | 'server-failed'
  | 'outdated';

/** Why the hall could not be read or changed. `not-loaded` means that its code could not be fetched. */
export type HallProblem = Refusal | RaceRefusal | StorageProblem | SharingProblem | 'not-loaded';

export type Outcome<Value> = Result<Value, HallProblem>;

export type Listener<Value> = (outcome: Outcome<Value>) => void;

/** What has become of a score. Only a guest's score can be `waiting` for approval, or `declined`. */
export type ScoreStatus = 'saved' | 'undone' | 'waiting' | 'declined';
