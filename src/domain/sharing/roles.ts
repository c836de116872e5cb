/** From the fewest rights to the most. Staff and owners are both attendants. */
const ROLES = ['guest', 'staff', 'owner'] as const;

export type Role = (typeof ROLES)[number];

/** What the messages call a role. They do not tell staff and owners apart. */
export type Side = 'attendant' | 'guest';

export function isAtLeast(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}
