import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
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
  const folder = data ? resolve(data) : await defaultFolder(database);
  const location = database ? { url: database } : folder && { folder };
  if (!location) {
    return fail('This user has no home folder. Choose a folder for the hall with --data.');
  }
  if (!folder) {
    warn('This user has no home folder, so no daily backup is made. Choose a folder with --data.');
  }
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
    hall = await openHallServer({
      database: await openDatabase(location),
      appFolder,
      publicUrl,
      addresses: () => addresses,
      now: Date.now,
      dataFolder: folder,
      onError,
    });
  } catch (error) {
    return fail(explainFailure(error, place));
  }

  const opened = await once(hall.http.listen(port, host), 'listening').then(
    () =>
      announce(
        hall,
        options,
        database && folder ? `${place}\nBackups: ${join(folder, 'backups')}` : place,
      ),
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
Printed cards, the TV's bookmark and paired phones still lead there. Print new cards under Settings.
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

/** Each PostgreSQL database gets a folder of its own, so that one hall's backups never displace another's. */
async function defaultFolder(database: string | undefined): Promise<string | undefined> {
  // env-paths throws when it is imported by a system user who has no home folder.
  const envPaths = await import('env-paths').catch(() => undefined);
  const folder = envPaths?.default('arcade-night', { suffix: '' }).data;
  if (!folder || !database) return folder;
  return join(folder, describeLocation({ url: database }).replace(/\W+/g, '-'));
}

/** Names where the data is stored, without the database's user or password. */
function describeLocation(location: Location): string {
  if ('folder' in location) return location.folder;
  const url = URL.parse(location.url);
  return url ? `PostgreSQL at ${url.host}${url.pathname}` : 'PostgreSQL';
}
