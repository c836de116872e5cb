import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LAST_BACKUP_FORMAT, writeBackup } from '../../src/domain/backup.ts';
import {
  decodeChallenge,
  decodeList,
  encodeChallenge,
  encodeList,
} from '../../src/domain/game/links.ts';
import { EMPTY_DRAFT, timedList } from '../../src/domain/game/ownLists.ts';
import { readDraft } from '../../src/domain/game/drafts.ts';
import { hash } from '../../src/domain/game/random.ts';
import { readDecimal, readWholeNumber } from '../../src/domain/numbers.ts';
import { fromQuery } from '../../src/domain/pizza/link.ts';
import { readMenu } from '../../src/domain/pizza/order.ts';
import { planParty } from '../../src/domain/pizza/party.ts';
import { shoppingList } from '../../src/domain/pizza/shopping.ts';
import { ok } from '../../src/domain/result.ts';
import { parseJson, readSaved, toSaved } from '../../src/domain/saved.ts';
import { readName } from '../../src/domain/scores/names.ts';
import { readBackup } from '../../src/ledger/readBackup.ts';
import { readWholeLedger } from './outcome.ts';
import { readTime } from '../../src/domain/scores/times.ts';
import { ENGLISH, movesOf } from './game/games.ts';
import { BACKUP } from './samples.ts';
import { importText } from './spreadsheets/preview.ts';

const TROUBLE = ['', '\n', '\0', '\uD800', '__proto__', 'null', 'e999', 'e-320', '৯', '[]', '%'];
const scrap = fc.constantFrom(...TROUBLE, ...`"',;.-09 `.split(''));

/** Noise seldom gets past a reader's first check, so half of the texts are good ones, damaged. */
function textsLike(good: string) {
  const edits = fc.array(fc.tuple(fc.nat(good.length), fc.nat(3), scrap), { maxLength: 3 });
  const damaged = edits.map((list) =>
    list.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), good),
  );
  const noise = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: scrap }), fc.json());
  return fc.oneof(damaged, noise);
}

/** A link with a true checksum around any text, so that the reader has to look inside. */
function sealed(text: string) {
  const body = Buffer.from(text).toString('base64url');
  return `1.${body}.${hash(body).toString(36)}`;
}

function openPizzaLink(query: string) {
  const link = fromQuery(query);
  if (!link.ok) return link;
  const { plan } = link.value;
  const party = planParty(plan);
  return ok([plan, party, shoppingList(plan, party), readMenu(plan, party.guests)]);
}

const fixture = (name: string) => readFileSync(`tests/fixtures/saved/${name}`, 'utf8');

const CHALLENGE = encodeChallenge({ seed: 7, source: ENGLISH, moves: movesOf('F@4 M@9') });

const SAVED = [
  { format: LAST_BACKUP_FORMAT, data: BACKUP.madeAt },
  ...Array.from(BACKUP.parts ?? [], ([format, data]) => ({ format, data })),
];

const READERS = [
  ['whole numbers', readWholeNumber, '-1,234.00'],
  ['decimals', (text) => readDecimal(text, ','), '1.234,5e1'],
  ['names', readName, 'Zoë Tern'],
  ['imports', importText, 'Hall\n\n#,Name,Score\n1,"Tern, Zoë","1,200"\n2,Bob,5\n,Total,1205'],
  ['own words', (text) => ok(readDraft({ ...EMPTY_DRAFT, text }, true)), '1. cat, őz; অ্যাপ'],
  ['challenge links', decodeChallenge, CHALLENGE],
  [
    'challenge payloads',
    (text) => decodeChallenge(sealed(text)),
    '[7,{"list":"own","words":["OX"]},[80,91]]',
  ],
  ['word list links', decodeList, encodeList(timedList(['CAT', 'ŐZ']))],
  ['word list payloads', (text) => decodeList(sealed(text)), '["CAT","ŐZ"]'],
  [
    'pizza links',
    openPizzaLink,
    'v=2&can=400&diameter=30&size1=25&price1=9&bought.flour=1000&mode=bake',
  ],
  ['times', readTime, '1:23.456'],
  ['backups', (text) => readBackup(text, 'UTC'), writeBackup(BACKUP)],
  ['version 1 backups', (text) => readBackup(text, 'UTC'), fixture('backup-v1-used.json')],
  [
    'ledgers',
    (text) => readWholeLedger(parseJson(text)),
    JSON.stringify(JSON.parse(fixture('ledger-v1.json')).entries),
  ],
  ...SAVED.map(
    ({ format, data }) =>
      [
        `the saved ${format.key}`,
        (text) => readSaved<unknown>(format, parseJson(text)),
        JSON.stringify(toSaved<unknown>(format, data)),
      ] as const,
  ),
] as const;

test.each(READERS)('the reader of %s gives a value or names a problem', (_, read, good) => {
  expect(read(good).ok).toBe(true);
  fc.assert(
    fc.property(textsLike(good), (text) => {
      const result = read(text);
      if (result.ok) {
        expect(fc.stringify(result.value)).not.toMatch(/Number\.(NaN|\w+_INFINITY)/);
      } else {
        const { problem } = result;
        expect(typeof problem === 'string' ? problem : problem.kind).toMatch(/^[a-z][a-z\d-]+$/);
      }
    }),
    { numRuns: 300 },
  );
});
