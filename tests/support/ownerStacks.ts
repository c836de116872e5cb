import React from 'react';

/**
 * In development React takes a stack trace for each of the first 10,000 elements of every second,
 * only to add it to its warnings. That is a large part of a screen test's time, so React is told
 * that it is past that number. If a later React renames the counter, the tests only get slower.
 */
export function skipOwnerStacks() {
  Object.defineProperty(
    Reflect.get(React, '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE') ?? {},
    'recentlyCreatedOwnerStacks',
    { get: () => Infinity, set: () => {}, configurable: true },
  );
}
