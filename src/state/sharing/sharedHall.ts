import * as v from 'valibot';
import type { Format } from '../../domain/saved.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Platform } from '../ports.ts';
import { createLocalStore } from '../storage/localStore.ts';
import { withLastPages } from './lastPages.ts';

/** The secret is never in a backup, since whoever has it can act as this device. */
const SECRET_FORMAT: Format<string> = { key: 'device', version: 1, schema: v.string() };

export async function connectToSharedHall(platform: Platform): Promise<HallConnection> {
  const local = createLocalStore(platform.storage);
  const { load, save } = local.getState();

  function secret(): string {
    if (!load(SECRET_FORMAT)) save(SECRET_FORMAT, platform.newId());
    return load(SECRET_FORMAT) ?? '';
  }

  const connection = await platform.host.connect(secret);
  return { ...connection, watch: withLastPages(connection, local) };
}
