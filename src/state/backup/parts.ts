import { LOCAL_FORMATS, RECORD_FORMATS } from '../../domain/backup.ts';
import { ok } from '../../domain/result.ts';
import { readSaved, type Format } from '../../domain/saved.ts';
import type { Services } from '../services.ts';
import { catchStorageErrors, putRecord, tryRecord } from '../storage/records.ts';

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
    const raw = await platform.database
      .read((records) => records.get(format.key))
      .catch(() => null);
    const saved = readSaved(format, raw);
    if (saved.ok) parts.set(format, saved.value);
    else isWhole &&= raw === undefined;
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
        const present = await tryRecord(records, format);
        if (!present.ok && present.problem === 'newer') return present;
        const data = parts.get(format);
        return ok(
          await (data === undefined
            ? records.delete(format.key)
            : putRecord(records, format, data)),
        );
      }),
    );
    written.push(outcome.ok);
  }
  for (const format of LOCAL_FORMATS) {
    written.push(localStore.getState().save(format, parts.get(format) ?? null));
  }
  preferences.getState().reload();
  await game.getState().restore();
  return written.every(Boolean);
}
