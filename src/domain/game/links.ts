import * as v from 'valibot';
import { fail, ok, type Result } from '../result.ts';
import { countSchema, parseJson, readWith } from '../saved.ts';
import type { Challenge } from './challenge.ts';
import { afterMove, NEW_LIFE, type Move } from './life.ts';
import { sharedListSchema, timedList, type SharedList } from './ownLists.ts';
import { ownWordsSchema } from './ownWords.ts';
import { hash } from './random.ts';
import { sourceSchema } from './setup.ts';

/** A link of any version deals the grids that it always did: see docs/reference/formats.md. */
const LINK_VERSION = 3;

/** This many characters hold the longest own list with its moves. */
export const MAX_LINK_LENGTH = 400_000;

type LinkProblem = 'damaged' | 'oversized' | 'newer';

const stepsSchema = v.array(countSchema);

/** Version 2 added the last item, for a reply. */
const challengeSchema = v.strictTuple([
  countSchema,
  sourceSchema,
  stepsSchema,
  v.optional(stepsSchema),
]);

/** Version 1 had only the words. Version 3 added only optional fields. */
const version1ListSchema = v.pipe(ownWordsSchema, v.transform(timedList));

export function encodeChallenge({ seed, source, moves, answers }: Challenge): string {
  return encode([seed, source, ...(answers ? [moves, answers] : [moves]).map(toSteps)]);
}

export function decodeChallenge(code: string): Result<Challenge, LinkProblem> {
  const payload = decode(code, challengeSchema);
  if (!payload.ok) return payload;
  const [seed, source, steps, answeredSteps] = payload.value;
  const moves = fromSteps(steps);
  const answers = answeredSteps && fromSteps(answeredSteps);
  return moves && answers !== null ? ok({ seed, source, moves, answers }) : fail('damaged');
}

/** An own list's id and draft are left out, since they stay on this device. */
export function encodeList(list: SharedList): string {
  const { name, words, clues, mode, small, cover, straight } = list;
  return encode({ name, words, clues, mode, small, cover, straight });
}

export function isSameList(a: SharedList, b: SharedList): boolean {
  return encodeList(a) === encodeList(b);
}

export function decodeList(code: string): Result<SharedList, LinkProblem> {
  return decode<SharedList>(code, code.startsWith('1.') ? version1ListSchema : sharedListSchema);
}

/** One number a move: twice the milliseconds since the move before, plus one for a miss. */
function toSteps(moves: readonly Move[]): number[] {
  return moves.map(
    ({ kind, at }, index) => (at - (moves[index - 1]?.at ?? 0)) * 2 + (kind === 'miss' ? 1 : 0),
  );
}

/** The moves that `toSteps` encoded, or null if one of them comes after life has run out. */
function fromSteps(steps: readonly number[]): Move[] | null {
  const moves: Move[] = [];
  let life = NEW_LIFE;
  for (const step of steps) {
    const move: Move = { kind: step % 2 ? 'miss' : 'find', at: life.at + Math.floor(step / 2) };
    const next = afterMove(life, move);
    if (next === life) return null;
    moves.push(move);
    life = next;
  }
  return moves;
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
  if (code.length > MAX_LINK_LENGTH) return fail('oversized');
  const [version = '', body = '', sum] = code.split('.');
  if (Number(version) > LINK_VERSION) return fail('newer');
  const isBase64 = /^[\w-]+$/.test(body) && body.length % 4 !== 1;
  if (!/^[1-9]$/.test(version) || !isBase64 || sum !== checksum(body)) return fail('damaged');

  const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  const json = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  const payload = readWith(schema, parseJson(json));
  return payload.ok ? payload : fail('damaged');
}

function checksum(body: string): string {
  return hash(body).toString(36);
}
