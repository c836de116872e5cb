import * as v from 'valibot';
import { ok } from '../../domain/result.ts';
import type { Format } from '../../domain/saved.ts';
import { isOutage, type HallConnection } from '../../protocol/connection.ts';
import type { Query } from '../../protocol/messages.ts';
import type { Platform } from '../ports.ts';
import { createLocalStore, type LocalStore } from '../storage/localStore.ts';

const MAX_PAGES = 12;
const HALL = JSON.stringify({ view: 'hall' });

/** The secret is never in a backup, since whoever has it can act as this device. */
export const SECRET_FORMAT: Format<string> = { key: 'device', version: 1, schema: v.string() };

export async function connectToSharedHall(platform: Platform): Promise<HallConnection> {
  const local = createLocalStore(platform.storage);
  const { load, save } = local.getState();

  function secret(): string {
    if (!load(SECRET_FORMAT)) save(SECRET_FORMAT, platform.newId());
    return load(SECRET_FORMAT) ?? '';
  }

  const connection = await platform.host.connect(secret);
  return {
    ...connection,
    send: (request, cancel) => connection.send({ ...request, timeZone: platform.timeZone }, cancel),
    watch: withLastPages(connection, local),
    async pair(code) {
      const paired = await connection.pair(code);
      if (paired.ok) void platform.database.askToPersist();
      return paired;
    },
  };
}

const noPages = v.pipe(
  v.unknown(),
  v.transform(() => []),
);

/** The server's latest answers by query, newest last. Raise the version when an answer changes its shape. */
// oxlint-disable-next-line typescript/no-explicit-any -- each is as the server sent it for its query
export const PAGES_FORMAT: Format<[string, any][]> = {
  key: 'last-pages',
  version: 3,
  migrations: { 1: noPages, 2: noPages },
  schema: v.array(v.tuple([v.string(), v.any()])),
};

/** A page that is opened during an outage gets the hall and its standings as they were last seen. */
export function withLastPages(
  { watch }: Pick<HallConnection, 'watch'>,
  local: LocalStore,
): HallConnection['watch'] {
  const { load, save } = local.getState();
  const pages = new Map(load(PAGES_FORMAT));

  function remember(key: string, page: unknown): void {
    // A device that has been unpaired must not go on seeing what it saw as an attendant.
    if (key === HALL && Object(page).role !== pages.get(HALL)?.role) pages.clear();
    pages.delete(key);
    pages.set(key, page);
    const [oldest = ''] = [...pages.keys()].filter((each) => each !== HALL);
    if (pages.size > MAX_PAGES) pages.delete(oldest);
    save(PAGES_FORMAT, [...pages]);
  }

  return (query, listener) => {
    if (!isWorthKeeping(query)) return watch(query, listener);
    const key = JSON.stringify(query);
    let hasHeard = false;
    return watch(query, (outcome) => {
      if (outcome.ok) remember(key, outcome.value);
      else if (!hasHeard && isOutage(outcome.problem) && pages.has(key)) {
        listener(ok(pages.get(key)));
      }
      hasHeard = true;
      listener(outcome);
    });
  };
}

function isWorthKeeping(query: Query): boolean {
  return (
    query.view === 'hall' ||
    query.view === 'board' ||
    query.view === 'leaders' ||
    (query.view === 'standings' && !query.search && !query.offset)
  );
}
