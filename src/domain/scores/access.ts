import type { Role } from '../sharing/roles.ts';
import { changesOf, type Body, type Change } from './entries.ts';

/** What staff do at the desk. Everything else is the owner's. */
const STAFF_KINDS: ReadonlySet<Change['kind']> = new Set([
  'score',
  'total',
  'remove-scores',
  'correct',
  'bonus',
  'new-monday',
]);

/** The lowest role that may make a change, and so also take it back or put it back. */
export function roleFor(body: Body): Role {
  if (body.kind === 'batch' && body.cause !== 'edit') {
    return body.cause === 'game' || body.cause === 'race' ? 'staff' : 'owner';
  }
  return changesOf(body).every(isForStaff) ? 'staff' : 'owner';
}

/** A deed with a `from` is a rename or a merge that an earlier version made. */
function isForStaff(change: Change): boolean {
  return change.kind === 'deed' ? !('from' in change.deed) : STAFF_KINDS.has(change.kind);
}
