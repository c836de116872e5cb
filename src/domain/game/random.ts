import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** How many different numbers the generator gives. They lie evenly around zero. */
const DRAWS = 2 ** 32;

/** FNV-1a: 32 bits that stand for a text. Given the hash of what came before, it carries that on. */
export function hash(text: string, before = 0x811c9dc5): number {
  let bits = before;
  for (let index = 0; index < text.length; index += 1) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  }
  return bits >>> 0;
}

/** The same label always gives the same draws. */
export function seededRandom(label: string): Random {
  const generator = xoroshiro128plus(hash(label));
  // The generator's first draws mirror its seed, so they are skipped.
  generator.jump();
  return (count) => {
    // The draws above the last whole multiple of `count` are passed over, to keep the odds even.
    for (;;) {
      const draw = generator.next() + DRAWS / 2;
      if (draw < DRAWS - (DRAWS % count)) return draw % count;
    }
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items.length === 0 ? undefined : items[random(items.length)];
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}
