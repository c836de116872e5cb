import type { Page, Stop } from '../state/ports.ts';

export const page: Page = {
  onHide(listener) {
    window.addEventListener('pagehide', listener);
    const stop = onVisibility('hidden', listener);
    return () => {
      window.removeEventListener('pagehide', listener);
      stop();
    };
  },

  keepAwake() {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      // Absent over plain http, and refused on a low battery. The display works without it.
      lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    request();
    // The browser drops the lock whenever the tab is hidden.
    const stop = onVisibility('visible', request);
    return () => {
      stop();
      void lock?.then((held) => held?.release());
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

function onVisibility(state: DocumentVisibilityState, listener: () => void): Stop {
  const onChange = (): void => {
    if (document.visibilityState === state) listener();
  };
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}
