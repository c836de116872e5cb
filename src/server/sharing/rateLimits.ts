import { RateLimiterMemory } from 'rate-limiter-flexible';

/**
 * How many a minute one process takes from guests. An address may be a whole class behind one
 * router, or every guest behind a proxy, so its limits are wide.
 */
const PER_MINUTE = {
  'connections from an address': 2000,
  'messages from a device': 1500,
  'changes from an address': 1000,
  'HTTP requests from an address': 120,
};

/** Resolves to whether one more is within the limit. */
export type Limits = (what: keyof typeof PER_MINUTE, from: string) => Promise<boolean>;

export function createLimits(): Limits {
  const limiters = new Map(
    Object.entries(PER_MINUTE).map(([what, points]) => [
      what,
      new RateLimiterMemory({ points, duration: 60 }),
    ]),
  );
  return async (what, from) =>
    Boolean(
      await limiters
        .get(what)
        ?.consume(from)
        .catch(() => false),
    );
}
