import { readSync } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { LARGEST_BACKUP_BYTES } from '../../domain/backup.ts';
import { jsonListReader } from '../../domain/jsonList.ts';
import { fail } from '../../domain/result.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { ServerContext } from '../context.ts';
import { newSecret } from './secrets.ts';

const BYTES_A_STEP = 2 ** 17;

/** A JSON list that has been uploaded. It lies in a file, since it may be larger than the memory. */
export interface Upload {
  /** Reads the list from its start, a step at a time. Text that is no JSON list comes as a `null` item. */
  readonly steps: () => Iterable<readonly unknown[]>;
  /** How much of the file the latest reading has passed, from 0 to 1. */
  readonly share: () => number;
}

/** Receives `body`, and hands it to `work`. A failure of the disk in either is reported like one of the database. */
export async function withUpload<Value>(
  { backups, keeper }: ServerContext,
  body: Readable,
  work: (upload: Upload) => Promise<Outcome<Value>>,
): Promise<Outcome<Value>> {
  async function receive(): Promise<Outcome<Value>> {
    if (backups) await mkdir(backups.folder, { recursive: true, mode: 0o700 });
    const path = join(backups?.folder ?? tmpdir(), `unfinished-${newSecret()}`);
    const file = await open(path, 'ax+', 0o600);
    try {
      // An open file outlives its name, so nothing is left behind however the process ends.
      await rm(path);
      let size = 0;
      for await (const chunk of body.iterator({ destroyOnReturn: false })) {
        size += chunk.length;
        if (size > LARGEST_BACKUP_BYTES) return fail('hall-full');
        await file.appendFile(chunk);
      }
      return await work(uploadIn(file.fd, size));
    } finally {
      // A browser hears the answer only once it has sent everything.
      body.resume();
      await file.close();
    }
  }
  return receive().catch((error: unknown) =>
    fail(body.errored ? 'offline' : keeper.problemOfError(error)),
  );
}

function uploadIn(file: number, size: number): Upload {
  let position = 0;
  return {
    share: () => position / size,
    *steps() {
      const list = jsonListReader((_, depth) => depth === 0);
      const [decoder, buffer] = [new TextDecoder(), Buffer.alloc(BYTES_A_STEP)];
      for (position = 0; position < size;) {
        const length = readSync(file, buffer, { position });
        position += length;
        yield list.add(decoder.decode(buffer.subarray(0, length), { stream: true })) ?? [null];
      }
      if (!Array.isArray(list.rest())) yield [null];
    },
  };
}
