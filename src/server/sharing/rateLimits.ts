import { RateLimiterMemory } from 'rate-limiter-flexible';

/**
 * How many a minute one process takes from guests. An address may be a whole class behind one
 * router, or every guest behind a proxy, so its limits are wide.
 */
export const PER_MINUTE = {
  'connections from an address': 2000,
  'messages on a socket': 1500,
  'scores from an address': 200,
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
