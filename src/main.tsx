import './ui/styles/tokens.css';
import './ui/styles/fonts.css';
import './ui/styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { clock } from './platform/clock.ts';
import { createDatabase } from './platform/database.ts';
import { files } from './platform/files.ts';
import { askIsSharing } from './platform/host.ts';
import { newId } from './platform/ids.ts';
import { releases } from './platform/offline.ts';
import { page } from './platform/page.ts';
import { clipboard } from './platform/clipboard.ts';
import { createSpeaker } from './platform/speaker.ts';
import { startSpreadsheetReader } from './platform/spreadsheets.ts';
import { storage, tabStorage } from './platform/storage.ts';
import type { Platform } from './state/ports.ts';
import { createOutbox } from './state/scores/outbox.ts';
import { createServices } from './state/services.ts';
import { App } from './ui/shell/App.tsx';

/** The host's first answer was asked for while this file was on its way, which saves a round trip. */
const earlyAnswers: Promise<boolean | undefined>[] = [];

const platform: Platform = {
  clock,
  newSeed: () => Math.floor(Math.random() * 2 ** 32),
  newId,
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  is24Hour: !Intl.DateTimeFormat(undefined, { hour: 'numeric' }).resolvedOptions().hour12,
  languageTags: navigator.languages,
  storage,
  tabStorage,
  database: createDatabase(),
  host: {
    isSharing: () => earlyAnswers.pop() ?? askIsSharing('./'),
    connect: async (secret) =>
      (await import('./platform/serverConnection.ts')).connect(
        new URL('./', location.href).href,
        secret,
      ),
  },
  speaker: createSpeaker(),
  files,
  startSpreadsheetReader,
  clipboard,
  page,
  releases,
};

export async function mount(isSharing: Promise<boolean | undefined>): Promise<void> {
  earlyAnswers.push(isSharing);
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root');
  const services = await createServices(platform);
  // Scores that wait for a shared hall go out without a visit to the score board.
  void services.hall.modeKnown.then(
    () => services.hall.mode.getState().isShared && services.feature(createOutbox),
  );
  createRoot(root).render(
    <StrictMode>
      <App services={services} />
    </StrictMode>,
  );
}
