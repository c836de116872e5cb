import type { Host } from '../state/ports.ts';

export const host: Host = {
  async isSharing() {
    const answer = await fetch('./mode.json', { cache: 'no-store' }).catch(() => undefined);
    // A proxy answers for a server that is down. A static host may have left the file out.
    if (!answer || answer.status >= 500) return undefined;
    const mode: { shared?: boolean } | null = await answer.json().catch(() => null);
    return mode?.shared === true;
  },

  connect: async (secret) =>
    (await import('./serverConnection.ts')).connect(new URL('./', location.href).href, secret),
};
