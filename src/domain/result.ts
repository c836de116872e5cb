/** What a reader returns: the value, or a code for the interface to word. */
export type Result<Value, Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Problem };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem };
}

export function problemOf<Problem>(result: Result<unknown, Problem>): Problem | undefined {
  return result.ok ? undefined : result.problem;
}
