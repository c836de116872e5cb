import { act, cleanup, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { onTestFinished } from 'vitest';
import { panelAt } from '../../src/domain/panels.ts';
import { createServices } from '../../src/state/services.ts';
import { App } from '../../src/ui/shell/App.tsx';
import { PANEL_LOADERS } from '../../src/ui/shell/panels.ts';
import { testPlatform } from './platform.ts';

/** Opens the whole app at an address. Calling it again with the same platform is a reload. */
export async function openApp(hash: string, platform = testPlatform()) {
  cleanup();
  onTestFinished(cleanup);
  history.replaceState(null, '', hash);
  const services = await createServices(platform);
  await PANEL_LOADERS[panelAt(hash)]();
  await act(async () => render(<App services={services} />));
  return { user: userEvent.setup(), platform, services };
}
