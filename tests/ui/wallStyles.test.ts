import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** What Chromium 85 lacks and the build cannot lower. The 87 of the browser tests has some of it. */
const TOO_NEW =
  /:(?:is|where|has|focus-visible)\b|\d(?:[dsl]v[hw]|cq\w+)\b|@container|color-mix|^ *(?:aspect-ratio|translate|scale|rotate):|(?:inset|-inline|-block):.*var\(/gm;

test('the style sheets of the wall keep to Chromium 85', () => {
  const sheets = readdirSync('src/ui', { recursive: true, encoding: 'utf8' }).filter((path) =>
    /(wall|Confetti|Countdown|LifeStrip).*\.css$/i.test(path),
  );
  expect(sheets.length).toBeGreaterThan(0);
  for (const sheet of sheets) {
    expect.soft(readFileSync(`src/ui/${sheet}`, 'utf8').match(TOO_NEW), sheet).toBeNull();
  }
});
