import { fail, ok, type Result } from '../result.ts';
import { isAtLeast, type Role } from '../sharing/roles.ts';
import { roleFor } from './access.ts';
import { admit } from './admit.ts';
import { readEntry, type Entry, type Stamp } from './entries.ts';
import { preview, type Hall } from './hall.ts';
import type { Intent, RaceResults, Refusal } from './intents.ts';
import { subjectOf } from './ledger.ts';
import { outcomeRefusal } from './outcomeRules.ts';
import { hallDay, usableTimeZone } from './periods.ts';

/** An intent, with who asks for it and when. `at` is in the past for a score that has waited. */
export interface Proposal extends Omit<Stamp, 'day'> {
  readonly intent: Intent | RaceResults;
  readonly role: Role;
  /** The time zone of the device that asks. The first one that a hall is given becomes its own. */
  readonly timeZone?: string | undefined;
}

type Decision<Value> = Result<Value, Refusal | 'not-allowed'>;

/** The entries to append for a proposal, or why it is refused. The hall is left as it is. */
export function decide(
  hall: Hall,
  { timeZone, ...proposal }: Proposal,
  now: number,
): Decision<Entry[]> {
  // An id counts once, so a change that is sent again is already done.
  if (hall.seqs.has(proposal.id)) return ok([]);
  const { intent } = proposal;
  const setsZone = intent.kind === 'hall-settings' && intent.timeZone !== undefined;
  const ownZone = hall.settings.isTimeZoneFixed || setsZone ? undefined : usableTimeZone(timeZone);
  const entries = ownZone ? [opening(hall, ownZone, proposal)] : [];
  let before = entries.reduce(preview, hall);

  // A race's board is made by an entry of its own, so that the results can always be undone.
  if (intent.kind === 'race' && intent.create) {
    const id = `board-${hall.entries.length}-${proposal.id}`.slice(0, 100);
    const { board, create: name } = intent;
    const making = { kind: 'new-board', board, name, rule: 'best' } as const;
    const made = entryFor(before, { ...proposal, id, intent: making }, now);
    if (!made.ok) return made;
    entries.push(made.value);
    before = preview(before, made.value);
  }
  const entry = entryFor(before, proposal, now);
  return entry.ok ? ok([...entries, entry.value]) : entry;
}

function entryFor(hall: Hall, { intent, role, ...made }: Proposal, now: number): Decision<Entry> {
  const body = admit(hall, intent, made.id, { typedAt: made.at, now });
  if (!body.ok) return body;
  const entry = { ...made, day: hallDay(made.at, hall.settings.timeZone), ...body.value };

  const { change, row } = subjectOf(hall, entry);
  if (!isAtLeast(role, row ? 'staff' : roleFor(change))) return fail('not-allowed');
  // What could not be read back is never written.
  if (!readEntry(entry).ok) return fail('malformed');
  const refusal = outcomeRefusal(hall, entry);
  return refusal ? fail(refusal) : ok(entry);
}

/** The entry that fixes the time zone, which is the hall's from then on and no longer a device's. */
function opening(hall: Hall, timeZone: string, { id, at, device }: Proposal): Entry {
  // A hall has an opening already if this device does not know the zone in it. A backup with one id twice is refused.
  const isTaken = hall.seqs.has('opening') || id === 'opening';
  const changes = [{ kind: 'hall-settings', timeZone } as const];
  return {
    id: isTaken ? `opening-${hall.entries.length}` : 'opening',
    at,
    day: hallDay(at, timeZone),
    device,
    kind: 'batch',
    cause: 'opening',
    changes,
  };
}
