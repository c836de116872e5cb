import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no two source files differ only by case, which macOS and Windows cannot check out', () => {
  const names = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((name) =>
    name.toLowerCase(),
  );
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
