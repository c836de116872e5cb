import * as v from 'valibot';
import { fail, ok } from '../../domain/result.ts';
import type { Hall } from '../../domain/scores/hall.ts';
import { hallDay } from '../../domain/scores/periods.ts';
import { HALL_VIEWS } from '../../domain/scores/views/all.ts';
import { parseQuery, revisionOf, type ViewContext } from '../../domain/scores/views/view.ts';
import { coalesced } from '../../domain/serialQueue.ts';
import { storageProblem } from '../../domain/storageProblem.ts';
import { createWatch, type Outcome } from '../../ledger/outcome.ts';
import { createHallStore } from '../../ledger/store.ts';
import { appendSchema, isForOtherHall, stampOf } from '../../protocol/append.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Platform } from '../ports.ts';

/** Watches are refreshed this often, so that a new day shows and a failed read is tried again. */
export const REFRESH_EVERY_MS = 5000;

const caller = { role: 'owner' } as const;

// oxlint-disable-next-line typescript/no-explicit-any -- the query or request settles each answer's type
type Answer = Outcome<any>;

/** The hall that lies in this browser. All its tabs count as one device, and it refuses what needs a server. */
export function connectToOwnHall({ clock, database, timeZone, newId }: Platform): HallConnection {
  const store = createHallStore(database.ledger, {
    now: clock.now,
    timeZone,
    newId,
    problemOfError: storageProblem,
  });
  const watches = new Set<(context: Outcome<ViewContext>) => void>();

  function contextOf(hall: Hall): ViewContext {
    const today = hallDay(clock.now(), hall.settings.timeZone);
    return { hall, today, caller, awaited: () => [], guestAddress: () => '' };
  }
  const readContext = (): Promise<Outcome<ViewContext>> =>
    store.read(({ hall }) => ok(contextOf(hall)));

  const refresh = coalesced(async () => {
    if (watches.size === 0) return;
    const context = await readContext();
    watches.forEach((check) => check(context));
  });
  store.afterWrite(refresh);
  database.onChange(() => void refresh());
  clock.every(REFRESH_EVERY_MS, () => void refresh());

  return {
    now: clock.now,
    pair: async () => fail('bad-link'),
    sendPhoto: async () => fail('malformed'),
    photo: async () => fail('malformed'),
    read: async (query) => answer(await readContext(), query),
    entries: () => store.read(({ hall }) => ok([...hall.entries])),

    backups: async () => ok([]),
    backup: async () => fail('malformed'),

    restore: (entries, { replaces, withoutCopy } = {}) =>
      store.replace(entries, ({ present }) => {
        if (!present && !withoutCopy) return fail('unreadable');
        const isAsSeen = replaces === undefined || replaces === present?.entries.length;
        return isAsSeen ? ok(null) : fail('overtaken');
      }),

    async undoRestore(id) {
      const entries = await store.replacedBy(id);
      if (!entries.ok) return entries;
      return store.replace(entries.value, ({ present }) =>
        present?.generation === id ? ok(null) : fail('overtaken'),
      );
    },

    async send(request): Promise<Answer> {
      if (request.type !== 'append' || !v.is(appendSchema, request)) return fail('malformed');
      const { intent } = request;
      return store.write(({ hall, append }) =>
        isForOtherHall(request, hall)
          ? fail('other-hall')
          : append({ ...stampOf(request, 'browser', clock.now()), ...caller, intent, timeZone }),
      );
    },

    watch(query, listener) {
      const update = createWatch(listener);
      const check = (context: Outcome<ViewContext>): void =>
        update(context.ok ? revisionOf(context.value) : context.problem, () =>
          answer(context, query),
        );
      watches.add(check);
      void refresh();
      return () => void watches.delete(check);
    },
  };
}

function answer(context: Outcome<ViewContext>, raw: unknown): Answer {
  if (!context.ok) return context;
  const parsed = parseQuery(HALL_VIEWS, raw);
  return parsed.ok ? parsed.value.view.answer(context.value, parsed.value.query) : parsed;
}
