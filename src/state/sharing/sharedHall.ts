import * as v from 'valibot';
import { fail, ok } from '../../domain/result.ts';
import type { Format } from '../../domain/saved.ts';
import { isScoreIntent } from '../../domain/scores/intents.ts';
import type { Ledger, Listener, Outcome } from '../../ledger/outcome.ts';
import type { Answers, QueryOf, Role } from '../../ledger/view.ts';
import type { Connection } from '../../protocol/connection.ts';
import type { Platform, Stop } from '../ports.ts';
import { createLocalStore } from '../storage/localStore.ts';
import { createOutbox, type Outbox } from '../scores/outbox.ts';
import { withLastPages } from './lastPages.ts';

export interface Room extends Connection {
  readonly outbox: Outbox;
}

/** It is never in a backup: whoever has it is this device. */
const SECRET_FORMAT: Format<string> = { key: 'device', version: 1, schema: v.string() };

/** A server's hall, behind the same port as a browser's own. */
export async function openSharedHall(platform: Platform): Promise<{ ledger: Ledger; room: Room }> {
  const local = createLocalStore(platform.storage);

  function secret(): string {
    const { load, save } = local.getState();
    const held = load(SECRET_FORMAT);
    if (held) return held;
    const made = platform.newId();
    save(SECRET_FORMAT, made);
    return made;
  }

  const connection = await platform.host.connect(secret);
  const outbox = createOutbox(platform, connection);
  const watch = withLastPages(connection, local);

  let role: Role = 'guest';
  const knowsRole = new Promise((resolve) => {
    watch({ view: 'hall' }, (hall) => resolve(hall.ok && (role = hall.value.role)));
  });

  const ledger: Ledger = {
    async append(id, intent) {
      await knowsRole;
      if (isScoreIntent(intent)) return outbox.getState().post(id, intent, role);
      return connection.send({ type: 'append', id, intent, role });
    },
    watch(query, listener) {
      if (query.view !== 'receipt') return watch(query, listener);
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- this view's answer is a receipt
      return watchReceipt(query, listener as Listener<Answers['receipt']>);
    },
    read: connection.read,
    entries: connection.entries,
    restore: connection.restore,
  };

  /** The server cannot know of a score that is still in the outbox. */
  function watchReceipt(query: QueryOf<'receipt'>, listener: Listener<Answers['receipt']>): Stop {
    let fromServer: Outcome<Answers['receipt']> | undefined;
    function tell(): void {
      const held = outbox.getState().scores.find(({ id }) => id === query.id);
      if (held?.refusal) listener(fail(held.refusal));
      else if (held?.isLate) listener(ok({ status: 'outbox', name: held.intent.name }));
      else if (fromServer) listener(fromServer);
    }
    const stops = [
      outbox.subscribe(tell),
      connection.watch(query, (outcome) => {
        fromServer = outcome;
        tell();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  return { ledger, room: { ...connection, outbox } };
}
