import * as v from 'valibot';
import { LOCAL_FORMATS, RECORD_FORMATS, writeBackup } from '../../domain/backup.ts';
import { problemOf } from '../../domain/result.ts';
import { readSaved, type Format } from '../../domain/saved.ts';
import { readBackup } from '../../ledger/readBackup.ts';
import type { Services } from '../services.ts';
import { catchStorageErrors, loadRecord, putRecord } from '../storage/records.ts';

// What a backup holds beside the ledger: game results, settings, word lists and the pizza plan.

type Parts = ReadonlyMap<Format<unknown>, unknown>;

/** The parts that a restore replaced, as the text of a backup with no entries. */
export const REPLACED_FORMAT: Format<{ restore: string; backup: string }> = {
  key: 'replaced-parts',
  version: 1,
  schema: v.object({ restore: v.string(), backup: v.string() }),
};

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

/** Keeps the present parts for an undo of the latest restore, and then writes these. Resolves to whether all were written. */
export async function replaceParts(services: Services, parts: Parts): Promise<boolean> {
  const { hall, platform } = services;
  const last = await hall.read({ view: 'last-restore' });
  if (!last.ok) return false;
  const backup = writeBackup({
    madeAt: 0,
    entries: [],
    parts: (await gatherParts(services)).parts,
  });
  const replaced = { restore: last.value?.id ?? '', backup };
  const kept = await catchStorageErrors(
    platform.database.write((records) => putRecord(records, REPLACED_FORMAT, replaced)),
  );
  return kept.ok && writeParts(services, parts);
}

/** The parts that the restore with this id replaced, if it replaced any in this browser. */
export async function partsReplacedBy(
  { platform }: Services,
  id: string,
): Promise<Parts | undefined> {
  const saved = await loadRecord(platform.database, REPLACED_FORMAT);
  if (!saved.ok || saved.value?.restore !== id) return undefined;
  const backup = readBackup(saved.value.backup, platform.timeZone);
  return backup.ok ? backup.value.parts : undefined;
}

/** Resolves to whether all were written. Data of a newer version is left alone. */
async function writeParts(services: Services, parts: Parts): Promise<boolean> {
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
