/**
 * Wraps `work` so that its runs never overlap, and an old reply cannot overwrite a newer one. All
 * calls made during a run share one further run.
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
