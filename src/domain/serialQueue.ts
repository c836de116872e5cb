/** A queue. Each job begins when the one before has ended, whether or not that one failed. */
export function serialQueue(): <Value>(job: () => Promise<Value>) => Promise<Value> {
  let latest: Promise<unknown> = Promise.resolve();
  return (job) => {
    const answer = latest.then(job);
    latest = answer.catch(() => {});
    return answer;
  };
}

/** Calls that come before the job has begun share one run of it, and a later call gets a run after this one. */
export function coalesced<Value>(job: () => Promise<Value>): () => Promise<Value> {
  const enqueue = serialQueue();
  let waiting: Promise<Value> | undefined;
  return () =>
    (waiting ??= enqueue(() => {
      waiting = undefined;
      return job();
    }));
}
