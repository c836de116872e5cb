import './ui/styles/tokens.css';
import './ui/styles/fonts.css';
import './ui/styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { clock } from './platform/clock.ts';
import { createDatabase } from './platform/database.ts';
import { files } from './platform/files.ts';
import { host } from './platform/host.ts';
import { newId } from './platform/ids.ts';
import { releases } from './platform/offline.ts';
import { page } from './platform/page.ts';
import { clipboard } from './platform/clipboard.ts';
import { createSpeaker } from './platform/speaker.ts';
import { startSpreadsheetReader } from './platform/spreadsheets.ts';
import { storage, tabStorage } from './platform/storage.ts';
import type { Platform } from './state/ports.ts';
import { createServices } from './state/services.ts';
import { App } from './ui/shell/App.tsx';

const platform: Platform = {
  clock,
  newSeed: () => Math.floor(Math.random() * 2 ** 32),
  newId,
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  languageTags: navigator.languages,
  storage,
  tabStorage,
  database: createDatabase(),
  host,
  speaker: createSpeaker(),
  files,
  startSpreadsheetReader,
  clipboard,
  page,
  releases,
};

export async function mount(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root');
  const services = await createServices(platform);
  createRoot(root).render(
    <StrictMode>
      <App services={services} />
    </StrictMode>,
  );
}
