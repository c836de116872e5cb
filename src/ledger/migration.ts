import type { Numbered } from '../domain/scores/entries.ts';
import { readOldEntry, type OldEntry } from '../domain/scores/version2/entries.ts';
import { createMigration } from '../domain/scores/version2/migrate.ts';
import { runAtOnce } from '../domain/steps.ts';
import { unwrap } from '../domain/storageProblem.ts';
import { emptyHead, extend } from './head.ts';
import type { LedgerWriter } from './storage.ts';
import { ENTRIES_A_STEP } from './wholeLedger.ts';

/** Rewrites a stored ledger of version 2, inside the caller's transaction. A damaged entry leaves it as it was. */
export async function migrateLedger(writer: LedgerWriter, epoch: string): Promise<void> {
  const { surveys, migrate } = createMigration();
  for (const survey of surveys) {
    for await (const step of oldEntriesInSteps(writer)) {
      for (const { entry } of step) survey(entry);
    }
  }
  const { head, recordOf } = extend(emptyHead(epoch));
  await writer.beginRewrite();
  for await (const step of oldEntriesInSteps(writer)) {
    await writer.rewrite(step.map(({ seq, entry }) => runAtOnce(recordOf(migrate(entry, seq)))));
  }
  await writer.putHead(head);
}

async function* oldEntriesInSteps(writer: LedgerWriter): AsyncGenerator<Numbered<OldEntry>[]> {
  let step = await writer.entries(0, ENTRIES_A_STEP);
  while (step.length > 0) {
    yield step.map(({ seq, entry }) => ({ seq, entry: unwrap(readOldEntry(entry)) }));
    step = await writer.entries(step.at(-1)?.seq ?? Infinity, ENTRIES_A_STEP);
  }
}
