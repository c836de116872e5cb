import { fail, ok } from '../../domain/result.ts';
import { isJpeg } from '../../domain/sharing/photo.ts';
import { isWaiting } from '../../domain/sharing/waiting.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { ServerContext } from '../context.ts';
import { guestScoreId, guestScoresIn } from './waitingList.ts';

/** Adds a photo to a score that this device has sent under `id`, while that score still waits. */
export async function addPhoto(
  { store }: ServerContext,
  device: string,
  id: string,
  body: unknown,
): Promise<Outcome<null>> {
  if (!Buffer.isBuffer(body) || !isJpeg(body)) return fail('malformed');
  const score = guestScoreId(device, id);
  return store.write(async ({ writer }) => {
    const isAwaited = guestScoresIn(writer).some((sent) => sent.id === score && isWaiting(sent));
    if (!isAwaited) return fail('overtaken');
    await writer.photos.add(score, body);
    return ok(null);
  });
}

/** `id` is the score's id on the waiting list. */
export function readPhoto({ store }: ServerContext, id: string): Promise<Outcome<Buffer>> {
  return store.read(async ({ reader: { photos } }) => {
    const jpeg = await photos.get(id);
    return jpeg ? ok(jpeg) : fail('overtaken');
  });
}
