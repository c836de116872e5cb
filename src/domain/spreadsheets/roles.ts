/**
 * What a column is taken for. `score` goes to the open board, or to the row's machine. `board` holds
 * scores for the board that its header names. `kind` is what an export writes beside each machine.
 */
export const COLUMN_ROLES = [
  'name',
  'restOfName',
  'score',
  'board',
  'machine',
  'kind',
  'skip',
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Gives one column a role. Only `board` can be shared, so any other role leaves its old column. */
export function withRole(
  roles: readonly ColumnRole[],
  column: number,
  role: ColumnRole,
): ColumnRole[] {
  return roles.map((old, at) => {
    if (at === column) return role;
    return old === role && role !== 'board' ? 'skip' : old;
  });
}

/** Gives each of these columns a board of its own, in place of any other source of scores. */
export function withBoards(roles: readonly ColumnRole[], columns: readonly number[]): ColumnRole[] {
  return roles.map((old, at) => {
    if (columns.includes(at)) return 'board';
    return old === 'name' || old === 'restOfName' ? old : 'skip';
  });
}
