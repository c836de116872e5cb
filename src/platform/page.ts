import type { Page, Stop } from '../state/ports.ts';

export const page: Page = {
  onHide: (listener) => onVisibilityOr('hidden', 'pagehide', listener),

  keepAwake() {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    const renew = (): void => {
      release();
      // The lock is absent over plain http, and refused on a low battery. Pages work without it.
      lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    renew();
    // The browser drops the lock whenever the tab is hidden, and Safari grants one only after a tap.
    const stop = onVisibilityOr('visible', 'pointerup', renew);
    return () => {
      stop();
      release();
    };
  },

  fullScreen: document.fullscreenEnabled
    ? { toggle: toggleFullScreen, leave: leaveFullScreen }
    : undefined,

  isOldBrowser: !CSS.supports('selector(:has(a))') || !CSS.supports('height', '1dvh'),
  print: () => window.print(),
};

function toggleFullScreen(): void {
  if (document.fullscreenElement) leaveFullScreen();
  else void document.documentElement.requestFullscreen();
}

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** Calls back when the tab turns to this state, and also on this event of the window. */
function onVisibilityOr(
  state: DocumentVisibilityState,
  event: keyof WindowEventMap,
  listener: () => void,
): Stop {
  const onChange = (): void => {
    if (document.visibilityState === state) listener();
  };
  window.addEventListener(event, listener);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    window.removeEventListener(event, listener);
    document.removeEventListener('visibilitychange', onChange);
  };
}
