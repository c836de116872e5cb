import type { RaceRefusal } from '../domain/race/race.ts';
import type { Result } from '../domain/result.ts';
import type { Refusal } from '../domain/scores/intents.ts';
import type { StorageProblem } from '../domain/storageProblem.ts';

/** The problems that only a shared hall can have. */
type SharingProblem =
  | 'offline'
  | 'no-socket'
  | 'cancelled'
  | 'closed'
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

/** Gives a function that answers a query again once `revision` has changed, and tells the listener if the answer differs. */
export function createWatch<Value>(
  listener: Listener<Value>,
): (revision: string, answer: () => Outcome<Value>) => void {
  let told: { readonly revision: string; readonly text: string } | undefined;
  return (revision, answer) => {
    if (revision === told?.revision) return;
    const outcome = answer();
    const before = told?.text;
    told = { revision, text: JSON.stringify(outcome) };
    if (told.text !== before) listener(outcome);
  };
}
