import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { fail, ok, type Result } from '../domain/result.ts';
import { addressesOf, ownHost, urlOf } from '../server/sharing/addresses.ts';
import { openDatabase, type Location } from '../server/database/open.ts';
import { explainFailure } from '../server/database/failures.ts';
import { openHallServer, type HallServer } from '../server/hallServer.ts';
import { warn } from './messages.ts';
import type { ShareOptions } from './options.ts';
import { assertPortIsFree, explainListening } from './serve.ts';

/** A failure that goes on is printed again after this long. */
const REPEAT_WARNING_MS = 60_000;
const ADDRESSES_LAST_MS = 10_000;
/** SIGHUP comes when the terminal's window is closed. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Serves a shared hall until the process is stopped. Resolves once it is open, or to why it is not. */
export async function share(
  options: ShareOptions,
  appFolder: string,
): Promise<Result<null, string>> {
  const { host, port, publicUrl, data, database } = options;
  try {
    await assertPortIsFree(options);
  } catch (error) {
    return fail(explainListening(Object(error), host, port));
  }
  const location = database ? { url: database } : { folder: resolve(data ?? (await dataFolder())) };
  const place = describeLocation(location);

  // A laptop may join another network while the hall is open.
  const findAddresses = (): string[] =>
    publicUrl ? [publicUrl] : addressesOf(host, port, networkInterfaces());
  let addresses = findAddresses();
  setInterval(() => (addresses = findAddresses()), ADDRESSES_LAST_MS).unref();

  const warnedAt = new Map<string, number>();
  function onError(error: unknown): void {
    const message = explainFailure(error, place);
    if (Date.now() - (warnedAt.get(message) ?? 0) < REPEAT_WARNING_MS) return;
    warnedAt.set(message, Date.now());
    warn(message);
  }

  let hall: HallServer;
  try {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    hall = await openHallServer({
      database: await openDatabase(location),
      appFolder,
      publicUrl,
      addresses: () => addresses,
      now: Date.now,
      timeZone,
      onError,
    });
  } catch (error) {
    return fail(explainFailure(error, place));
  }

  const opened = await once(hall.http.listen(port, host), 'listening').then(
    () => announce(hall, options, place),
    (error: NodeJS.ErrnoException) => fail(explainListening(error, host, port)),
  );
  if (!opened.ok) await hall.close();
  else for (const signal of STOP_SIGNALS) process.on(signal, () => void hall.close());
  return opened;
}

async function announce(
  hall: HallServer,
  { host, port, publicUrl }: ShareOptions,
  place: string,
): Promise<Result<null, string>> {
  const [address, forDesk, forPhone] = [
    await hall.announceAddress(),
    await hall.invite(),
    await hall.invite(),
  ];
  if (!address.ok || !forDesk.ok || !forPhone.ok) return fail('The hall was not opened.');
  const { current, lost } = address.value;
  // The desk link uses loopback if it can, since this computer's browser keeps its own scores at that address.
  const desk = publicUrl ?? urlOf(ownHost(host), port);
  const phoneLink = `${current}#/pair/${forPhone.value}`;
  const change = `
The address for guests has changed since the last start: it was ${lost}
Printed cards, the TV's bookmark and paired phones still lead there. Print new cards under Manage.
`;

  console.log(`Arcade Night is sharing its hall.

Guests: ${current}
Wall display: ${current}#/scores/display/all
Data: ${place}

Desk link: ${desk}#/pair/${forDesk.value}

To run the desk from a phone, scan this or open ${phoneLink}
${qrCodeOf(phoneLink)}
${lost ? change : ''}
Each link makes one device an owner, within an hour. Press Ctrl+C to stop.`);
  return ok(null);
}

/** The light modules are the ones drawn, so a terminal is told to draw white on black whatever its theme. */
function qrCodeOf(text: string): string {
  const code = renderUnicodeCompact(text, { border: 4 });
  return process.stdout.isTTY ? code.replace(/.+/g, '\u001B[97;40m$&\u001B[0m') : code;
}

/** env-paths is imported only here, since that throws for a system user who has no home folder. */
async function dataFolder(): Promise<string> {
  const { default: envPaths } = await import('env-paths');
  return envPaths('arcade-night', { suffix: '' }).data;
}

/** Names where the data is stored, without the database's user or password. */
function describeLocation(location: Location): string {
  if ('folder' in location) return location.folder;
  const url = URL.parse(location.url);
  return url ? `PostgreSQL at ${url.host}${url.pathname}` : 'PostgreSQL';
}
