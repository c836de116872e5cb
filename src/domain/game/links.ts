import * as v from 'valibot';
import { fail, ok, type Result } from '../result.ts';
import { countSchema, parseJson } from '../saved.ts';
import type { WordSource } from './deck.ts';
import { afterMove, NEW_LIFE, type Move } from './life.ts';
import { ownWordsSchema } from './ownWords.ts';
import { hash } from './random.ts';
import { sourceSchema } from './setup.ts';

/** It stands for the word lists and the hider as well as the layout: see docs/formats.md. */
const LINK_VERSION = 1;

/** Enough for the longest own list with its moves. */
export const LONGEST_LINK = 400_000;

export type LinkProblem = 'damaged' | 'oversized' | 'newer';

export interface Challenge {
  readonly seed: number;
  readonly source: WordSource;
  readonly moves: readonly Move[];
}

const challengeSchema = v.strictTuple([countSchema, sourceSchema, v.array(countSchema)]);

export function encodeChallenge({ seed, source, moves }: Challenge): string {
  // One number a move: twice the milliseconds since the move before, plus one for a miss.
  const steps = moves.map(
    ({ kind, at }, index) => (at - (moves[index - 1]?.at ?? 0)) * 2 + (kind === 'miss' ? 1 : 0),
  );
  return encode([seed, source, steps]);
}

export function decodeChallenge(code: string): Result<Challenge, LinkProblem> {
  const payload = decode(code, challengeSchema);
  if (!payload.ok) return payload;
  const [seed, source, steps] = payload.value;

  const moves: Move[] = [];
  let life = NEW_LIFE;
  for (const step of steps) {
    const move: Move = { kind: step % 2 ? 'miss' : 'find', at: life.at + Math.floor(step / 2) };
    const next = afterMove(life, move);
    const cameAfterTheEnd = next === life;
    if (cameAfterTheEnd) return fail('damaged');
    moves.push(move);
    life = next;
  }
  return ok({ seed, source, moves });
}

export function encodeOwnWords(words: readonly string[]): string {
  return encode(words);
}

export function decodeOwnWords(code: string): Result<readonly string[], LinkProblem> {
  return decode(code, ownWordsSchema);
}

/** `version.payload.checksum`, in characters that chat apps leave alone. */
function encode(payload: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(payload));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${LINK_VERSION}.${body}.${checksum(body)}`;
}

function decode<Payload>(
  code: string,
  schema: v.GenericSchema<unknown, Payload>,
): Result<Payload, LinkProblem> {
  if (code.length > LONGEST_LINK) return fail('oversized');
  const [version, body = '', sum] = code.split('.');
  if (Number(version) > LINK_VERSION) return fail('newer');
  const isBase64 = /^[\w-]+$/.test(body) && body.length % 4 !== 1;
  if (version !== String(LINK_VERSION) || !isBase64 || sum !== checksum(body)) {
    return fail('damaged');
  }

  const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  const json = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  const parsed = v.safeParse(schema, parseJson(json), { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail('damaged');
}

function checksum(body: string): string {
  return hash(body).toString(36);
}
