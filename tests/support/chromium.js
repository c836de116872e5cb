import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** Playwright's launch options for the Chromium or Chrome that is already installed. */
export function chromiumOptions() {
  const { CHROME_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = (CHROME_PATH ? [CHROME_PATH] : [...onPath, MAC_CHROME]).find(existsSync);
  if (!executablePath) {
    console.error(
      `No browser found ${CHROME_PATH ? `at CHROME_PATH (${CHROME_PATH})` : 'on PATH'}.\n` +
        'Install Chromium (Debian: "sudo apt install chromium") or Google Chrome,\n' +
        'or set CHROME_PATH to its executable.',
    );
    process.exit(1);
  }
  // The name stands for a LAN address: it reaches this computer, but is no secure context.
  const hosts = 'MAP hall.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  return {
    executablePath,
    args: ['--disable-quic', '--no-proxy-server', `--host-resolver-rules=${hosts}`],
  };
}
