import { expect, test } from 'vitest';
import { MAX_WAITING, withGuestScore, withStatus } from '../../../src/domain/sharing/waiting.ts';
import { problemOf } from '../../../src/domain/result.ts';

const intent = { kind: 'score', board: 'all-time', name: 'Ann', value: 1 } as const;
const sent = (id: number) =>
  ({ id: `s${id}`, device: `d${id}`, intent, at: 0, status: 'waiting' }) as const;

test('the list takes 500 scores, and each decision makes room for one', () => {
  const full = Array.from({ length: MAX_WAITING }, (_, id) => sent(id));
  expect(problemOf(withGuestScore(full, sent(900)))).toBe('waiting-list-full');
  expect(
    problemOf(withGuestScore(withStatus(full, [sent(3)], 'declined'), sent(900))),
  ).toBeUndefined();
});
