/** A queue. Each job begins when the one before has ended, whether or not that one failed. */
export function serialQueue(): <Value>(job: () => Promise<Value>) => Promise<Value> {
  let latest: Promise<unknown> = Promise.resolve();
  return (job) => {
    const answer = latest.then(job);
    latest = answer.catch(() => {});
    return answer;
  };
}
