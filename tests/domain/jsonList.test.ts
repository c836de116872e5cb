import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonListReader } from '../../src/domain/jsonList.ts';

function readInPieces(text: string, size: number) {
  const reader = jsonListReader((before, depth) => depth === 1 && /"list":\s*$/.test(before));
  const items: unknown[] = [];
  for (let start = 0; start < text.length; start += size) {
    const more = reader.add(text.slice(start, start + size));
    if (!more) return undefined;
    items.push(...more);
  }
  const rest = reader.rest();
  return rest && { ...rest, list: items };
}

test('a list that is read in pieces of any size is what JSON.parse makes of it', () => {
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom('\\', '\\"', '"list":[', '],'));
  const file = fc.record({ before: value, list: fc.array(value), after: value });
  fc.assert(
    fc.property(file, fc.integer({ min: 1, max: 60 }), fc.nat(2), (data, size, indent) => {
      const text = JSON.stringify(data, null, indent);
      expect(readInPieces(text, size)).toEqual(JSON.parse(text));
    }),
    { seed: 1 },
  );
});

test.each(['[1,2', '[1,2,]}', '[,1]}', '[1,,2]}', '[1 2]}', '[1}}', '["a]}', '[1]}]'])(
  'a list that goes %s is refused, wherever it is cut',
  (list) => {
    for (let size = 1; size < 16; size += 1) {
      expect(readInPieces(`{"list":${list}`, size), `in pieces of ${size}`).toBeUndefined();
    }
  },
);
