import { LOCAL_FORMATS, RECORD_FORMATS } from '../../domain/backup.ts';
import { problemOf } from '../../domain/result.ts';
import { readSaved, type Format } from '../../domain/saved.ts';
import type { Services } from '../services.ts';
import { catchStorageErrors, loadRecord, putRecord } from '../storage/records.ts';

// What a backup holds beside the ledger: game results, settings, word lists and the pizza plan.

type Parts = ReadonlyMap<Format<unknown>, unknown>;

/** A damaged part is left out: it must not keep the scores from being backed up. */
export async function gatherParts({
  platform,
  localStore,
}: Services): Promise<{ parts: Parts; isWhole: boolean }> {
  const parts = new Map<Format<unknown>, unknown>();
  let isWhole = true;

  for (const format of RECORD_FORMATS) {
    const saved = await loadRecord(platform.database, format);
    if (saved.ok && saved.value !== undefined) parts.set(format, saved.value);
    isWhole &&= saved.ok;
  }
  for (const format of LOCAL_FORMATS) {
    const data = localStore.getState().load(format);
    if (data !== undefined) parts.set(format, data);
    else isWhole &&= !localStore.getState().problems.has(format.key);
  }
  return { parts, isWhole };
}

/** Resolves to whether all were written. Data of a newer version is left alone. */
export async function restoreParts(services: Services, parts: Parts): Promise<boolean> {
  const { platform, localStore, preferences, game } = services;
  const written: boolean[] = [];

  for (const format of RECORD_FORMATS) {
    const outcome = await catchStorageErrors(
      platform.database.write(async (records) => {
        if (problemOf(readSaved(format, await records.get(format.key))) === 'newer') return false;
        const data = parts.get(format);
        await (data === undefined ? records.delete(format.key) : putRecord(records, format, data));
        return true;
      }),
    );
    written.push(outcome.ok && outcome.value);
  }
  for (const format of LOCAL_FORMATS) {
    written.push(localStore.getState().save(format, parts.get(format) ?? null));
  }
  preferences.getState().reload();
  await game.getState().restore();
  return written.every(Boolean);
}
