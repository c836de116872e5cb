import { expect, test } from 'vitest';
import { formatsFor } from '../../src/i18n/formats.ts';

test('an evening in Bengali has no Latin letters', () => {
  expect(formatsFor('bn').dateTime(new Date(2026, 2, 6, 21, 30).getTime())).toMatch(
    /^[^a-z]*২১:৩০$/i,
  );
});
