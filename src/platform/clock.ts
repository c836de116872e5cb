import type { Clock } from '../state/ports.ts';

export const clock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),

  everyFrame(onFrame) {
    let request = requestAnimationFrame(function frame() {
      // Asked for first, so that `onFrame` can stop the loop.
      request = requestAnimationFrame(frame);
      onFrame();
    });
    return () => cancelAnimationFrame(request);
  },

  yieldToBrowser: () => new Promise((resolve) => setTimeout(resolve)),
};
