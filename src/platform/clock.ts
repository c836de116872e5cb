import type { Clock } from '../state/ports.ts';

export const clock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),

  after(milliseconds, then) {
    const timer = setTimeout(then, milliseconds);
    return () => clearTimeout(timer);
  },

  every(milliseconds, onTick) {
    const timer = setInterval(onTick, milliseconds);
    return () => clearInterval(timer);
  },

  everyFrame(onFrame) {
    let request = requestAnimationFrame(function frame() {
      // The next frame is asked for first, so that `onFrame` can stop the loop.
      request = requestAnimationFrame(frame);
      onFrame();
    });
    return () => cancelAnimationFrame(request);
  },
};
