/**
 * Calls that come while it is at work make one more run, so an old reply never lands on a new one.
 * @param {() => Promise<void>} work
 */
export function oneAtATime(work) {
  let running = Promise.resolve();
  let queued = false;
  const run = () => {
    queued = false;
    return work();
  };
  return () => {
    if (!queued) running = running.then(run, run);
    queued = true;
    return running;
  };
}
