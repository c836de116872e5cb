import { createHash, randomBytes } from 'node:crypto';
import * as v from 'valibot';

export const secretSchema = v.pipe(v.string(), v.regex(/^[\w-]{20,100}$/));

export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

/** The secrets are long and random, so a quick hash with no salt gives nothing away. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex').slice(0, 32);
}
