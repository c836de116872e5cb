import { readOldEntry } from '../domain/scores/version2/entries.ts';
import { createMigration } from '../domain/scores/version2/migrate.ts';
import { unwrap } from '../domain/storageProblem.ts';
import { emptyHead, extend } from './head.ts';
import type { LedgerWriter } from './storage.ts';
import { entriesInSteps } from './wholeLedger.ts';

/** Rewrites a stored ledger of version 2, inside the caller's transaction. A damaged entry leaves it as it was. */
export async function migrateLedger(writer: LedgerWriter, epoch: string): Promise<void> {
  const { surveys, migrate } = createMigration();
  for (const survey of surveys) {
    for await (const step of entriesInSteps(writer)) {
      for (const { entry } of step) survey(unwrap(readOldEntry(entry)));
    }
  }
  const { head, recordOf } = extend(emptyHead(epoch));
  await writer.beginRewrite();
  for await (const step of entriesInSteps(writer)) {
    await writer.rewrite(
      step.map(({ seq, entry }) => recordOf(migrate(unwrap(readOldEntry(entry)), seq))),
    );
  }
  await writer.putHead(head);
}
