import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_DRAFT, newList, type Draft } from '../../../src/domain/game/ownLists.ts';
import { draftFor, readDraft, writeDraft } from '../../../src/domain/game/drafts.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/words/${name}`, 'utf8');
const EXPECTED: Record<
  string,
  { words: string[]; clues?: string[]; offered?: string[]; title?: string }
> = JSON.parse(fixture('expected.json'));

const read = (text: string, choices: Partial<Draft> = {}) =>
  readDraft({ ...EMPTY_DRAFT, ...choices, text }, true);

test.each(Object.entries(EXPECTED))('%s is read as its teacher meant it', (name, expected) => {
  const { offered = [], ...meant } = expected;
  const likeliest = read(fixture(name));
  expect(likeliest).toMatchObject(meant);
  expect(likeliest.rows.filter(({ problem }) => problem)).toEqual([]);
  const onePressAway = likeliest.readings.flatMap(
    (reading) => read(fixture(name), { reading }).rows,
  );
  expect(onePressAway.map(({ word }) => word)).toEqual(expect.arrayContaining(offered));
});

test.each([
  ['cat\r\nŐz\n\nকলম\n', 'cat|Őz|কলম'],
  [' CAT, őz; কলম,', 'CAT|őz|কলম'],
  ['cat\tőz\tকলম', 'cat|őz|কলম'],
  ['cat, ice cream', 'cat|ice cream'],
  ['ice cream', 'ice cream'],
  ['cat dog hen\npig cow fox', 'cat|dog|hen|pig|cow|fox'],
  ['Cat dog hen pig', 'Cat|dog|hen|pig'],
  ['look forward to\ngive up\nrun out of\nput off', 'look forward to|give up|run out of|put off'],
  ['cat, dog, hen\npig, cow\nfox, owl, bee', 'cat|dog|hen|pig|cow|fox|owl|bee'],
  ['1. cat 2. dog 3. hen', 'cat|dog|hen'],
  ['1. cat     3. hen\n2. dog     4. pig', 'cat|hen|dog|pig'],
  ['Spelling List\n1. cat\n2. dog\n3. hen', 'cat|dog|hen'],
  ['Autumn spellings\nleaf\nrain\nwind', 'leaf|rain|wind'],
  ['Year 3, week 2\nleaf\nrain\nwind', 'leaf|rain|wind'],
  ['Spellings\n=========\nleaf\nrain', 'leaf|rain'],
  ['Monday\nTuesday\nNew Year', 'Monday|Tuesday|New Year'],
  ['| Word | Meaning |\n|---|---|\n| **brisk** | quick |\n| damp | a bit wet |', 'brisk|damp'],
  ['word,translation\n"river","folyó"\n"the swan","hattyú"', 'river|the swan'],
  ['1,river,folyó\n2,swan,hattyú', 'river|swan'],
  ['brisk: quick, lively\ndamp: wet, moist', 'brisk|damp'],
  ['Brisk: quick and lively\nDamp: a little wet', 'Brisk|Damp'],
  ['go - went - gone\nsee - saw - seen', 'go|see'],
  ['apple = alma\npear = körte', 'apple|pear'],
  ['apple /ˈæpəl/ (n.) alma\npear /peə/ (n.) körte', 'apple|pear'],
  ['bridge - híd', 'bridge'],
  ['leaf\nrain\nPlease learn these by Friday.', 'leaf|rain'],
  ['1. leaf\nThe leaf fell down.\n2. rain\nI like rain.', 'leaf|rain'],
  ['Animals: cat, dog\nColours: red', 'cat|dog|red'],
  ['cat, dog,\nhen, pig,\nfox', 'cat|dog|hen|pig|fox'],
  ['Group A: cat, dog\nGroup B: hen, pig', 'cat|dog|hen|pig'],
  ['cat, dog and hen', 'cat|dog|hen'],
  ['- [ ] cat\n- [x] dog', 'cat|dog'],
  ["girls'\nI'm\no’clock\nT-shirt\nx-ray", "girls'|I'm|o’clock|T-shirt|x-ray"],
  ['Week 1: cat, dog\nWeek 2: hen, pig', 'cat|dog|hen|pig'],
  ['Words: cat dog hen pig', 'cat|dog|hen|pig'],
  ['Nouns\ncat\ndog\n\nVerbs\nrun\njump', 'cat|dog|run|jump'],
  ['Tuesday\ncat\ndog', 'Tuesday|cat|dog'],
  ['---\ntitle: Week 3\n---\ncat\ndog', 'cat|dog'],
  ['অ - অজগর\nআ - আম', 'অজগর|আম'],
  ['abandon v. to leave\nability n. skill\nquick adj.', 'abandon|ability|quick'],
  ['bridge - híd, cloud - felhő', 'bridge|cloud'],
  ['🐱 cat\n🐶 dog', 'cat|dog'],
  ['Dog: kutya, eb\nCat: macska', 'Dog|Cat'],
  ['der Hund: dog, hound\ndie Katze: cat\nder Vogel: bird', 'der Hund|die Katze|der Vogel'],
  ['নদী: river, stream\nপাখি: bird', 'নদী|পাখি'],
  ['猫咪：cat，kitty\n小狗：dog', '猫咪|小狗'],
  ['Fruit: apple, pear, plum\nVeg: leek, pea, bean', 'apple|pear|plum|leek|pea|bean'],
  ['Wörter: Apfel - Birne - Pflaume', 'Apfel|Birne|Pflaume'],
  ['Fruit: apple / pear / plum', 'apple|pear|plum'],
  ['Week 1: cat – dog – hen\nWeek 2: pig – cow – fox', 'cat|dog|hen|pig|cow|fox'],
  ['apple,alma\n,körte\nplum,szilva', 'apple|plum'],
  ['| apple | alma |\n| | körte |\n| plum | szilva |', 'apple|plum'],
  ['1\tapple\talma\n2\t\tkörte\n3\tplum\tszilva', 'apple|plum'],
  ['cat\t\tmacska\nelephant\telefánt', 'cat|elephant'],
  ['\tcat\n\tdog', 'cat|dog'],
  ['How are you?\tHogy vagy?\ncat\tmacska', 'How are you|cat'],
  ['cat\nonce upon a time\ndog', 'cat|once upon a time|dog'],
  ['Deutsch - Englisch\nHund - dog\nKatze - cat', 'Hund|Katze'],
  ['français,anglais\nchien,dog\nchat,cat', 'chien|chat'],
  ['Front\tBack\ncat\tmacska\ndog\tkutya', 'cat|dog'],
  ['French - francia\nGerman - német', 'French|German'],
  ['Monday - hétfő\ncat - macska\ndog - kutya', 'Monday|cat|dog'],
  ['cat\ndog\nChallenge words\nhen\npig', 'cat|dog|hen|pig'],
  ['cat\ndog\n\nVerbs\nrun\njump', 'cat|dog|run|jump'],
  ['cat\nNext week\ndog', 'cat|Next week|dog'],
  ['قلم؛ كتاب؛ باب', 'قلم|كتاب|باب'],
  ['「ねこ」\nいぬ。\nなに？\nکیا۔\n« où ? »', 'ねこ|いぬ|なに|کیا|où'],
])('%j holds %s', (text, words) => {
  expect(read(text).words).toEqual(words.split('|'));
});

test.each([
  ['a', 'too-short'],
  ['ক্রি', 'too-short'],
  ['a'.repeat(21), 'too-long'],
  ['R2D2', 'not-letters'],
  ['Cat', 'repeated'],
])('"%s" is left out as %s', (entry, problem) => {
  expect(read(`cat\n${entry}`)).toMatchObject({
    words: ['cat'],
    rows: [{}, { word: entry, problem }],
  });
});

test.each([
  ['dog - chien\ncat - chat', 'clue-word', ['chien', 'chat'], ['dog', 'cat']],
  ['dog - chien\ncat - chat', 'first-only', ['dog', 'cat'], []],
  ['go\t\tgone\nsee\tsaw\tseen', 'word-last', ['go', 'see'], ['gone', 'seen']],
  ['Fleet - ship, boat, raft', 'word-clue', ['Fleet'], ['ship, boat, raft']],
  ['red group - ship, shop', 'label-words', ['ship', 'shop'], []],
  ['perro-dog\ngato-cat', 'word-clue', ['perro', 'gato'], ['dog', 'cat']],
  ['cat, dog\nhen, pig', 'all-words', ['cat', 'dog', 'hen', 'pig'], []],
  ['cat dog', 'single-words', ['cat', 'dog'], []],
  ['as a rule', 'word-clue', ['as a rule'], []],
] as const)('%j is one press from being read as %s', (text, reading, words, clues) => {
  expect(read(text).reading).not.toBe(reading);
  expect(read(text).readings).toContain(reading);
  expect(read(text, { reading })).toMatchObject({ words, clues });
});

test.each([
  ['seven - 7\ncat - 🐱\nowl', ['7', '🐱', '']],
  ['brisk: Quick and full of life.\ndamp: A bit wet.', ['Quick and full of life.', 'A bit wet.']],
  ['cat\t"Miaow," it says\r\ndog\t"Two\nlines"\r\n', ['"Miaow," it says', 'Two lines']],
  ['dog,loyal, and friendly\nhen,lays eggs', ['loyal, and friendly', 'lays eggs']],
  [
    'dog;"a ""good"" boy; loyal"\nhen;lays eggs, clucks',
    ['a "good" boy; loyal', 'lays eggs, clucks'],
  ],
  [
    '1. dawn - at 5. The sun rises\n2. dusk - [late]  in the *day*',
    ['at 5. The sun rises', '[late]  in the *day*'],
  ],
  [
    'cat, a small pet that purrs, at night\nhen, it lays eggs, and it can cluck',
    ['a small pet that purrs, at night', 'it lays eggs, and it can cluck'],
  ],
  ['cat  a pet\ndog  it barks:  woof', ['a pet', 'it barks:  woof']],
  [
    'Mars - the red planet\nVenus - hot, bright, cloudy\nUranus - tilted',
    ['the red planet', 'hot, bright, cloudy', 'tilted'],
  ],
  [`cat = ${'purr '.repeat(50)}`, [`${'purr '.repeat(23)}purr…`]],
])('the clues of %j stay as they were typed', (text, clues) => {
  expect(read(text).clues).toEqual(clues);
});

test.each([
  ['Autumn spellings\nleaf\nrain', 'Autumn spellings'],
  ['Week 3: animals\ncat\ndog\nhen', 'Week 3: animals'],
  ['# Week 3\ncat - a pet', 'Week 3'],
  ['Our words:\ncat', 'Our words'],
  ['Planets\n\nMars\nVenus', 'Planets'],
  ['Year 2, week 1\ncat\ta pet\ndog\tit barks', 'Year 2, week 1'],
  ['Tuesday\ncat\ndog', ''],
  ['cat\n\ndog\n\nhen', ''],
  ['Word\tMeaning\ncat\ta pet', ''],
])('the title of %j is %j', (text, title) => {
  expect(read(text).title).toBe(title);
});

test('words that differ only in small letters are one word in capitals', () => {
  const { rows } = readDraft({ ...EMPTY_DRAFT, text: 'Maße\nMasse' }, false);
  expect(rows.map(({ problem }) => problem)).toEqual([undefined, 'repeated']);
});

test('rows that are written out read back the same, whatever their clues hold', () => {
  const word = fc.constantFrom(
    'cat',
    'Ice cream van',
    'well-known',
    'x-ray',
    'Word',
    'English',
    'once upon a time',
    'কলম',
    "girls'",
  );
  const clue = fc
    .string({ unit: fc.constantFrom(...'aB1 .,;:-=|"(_/#'.split('')), maxLength: 12 })
    .map((text) => text.trim());
  const row = fc.record({ word, clue, isTicked: fc.boolean() });
  fc.assert(
    fc.property(fc.uniqueArray(row, { selector: (each) => each.word }), (rows) => {
      expect(readDraft(writeDraft(rows), true).rows).toEqual(rows);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['', ['chat', 'chien'], ['a pet: it purrs', ''], 'chat = a pet: it purrs\nchien'],
  ['dog - chien\ncat - chat', ['chien'], ['dog'], 'dog - chien\ncat - chat'],
  ['bridge - híd', ['bridge'], [], 'bridge - híd'],
  ['cat\tThe ___ says\nowl\tHoots', ['cat'], ['The'], 'cat = The\nowl = Hoots'],
])('a saved list with the text %j keeps its words and clues', (text, words, clues, edited) => {
  const draft = draftFor({ ...newList(1), words, clues, draft: { ...EMPTY_DRAFT, text } });
  expect(readDraft(draft, true)).toMatchObject({ words, clues });
  expect(draft.text).toBe(edited);
});

test('a list holds up to 500 words', () => {
  const words = Array.from({ length: 501 }, (_, n) => `字${String.fromCodePoint(0x4e00 + n)}`);
  expect(read(words.slice(1).join()).words).toHaveLength(500);
  expect(read(words.join())).toMatchObject({ isTooLong: true, words: [] });
  expect(read('a'.repeat(100_001))).toMatchObject({ isTooLong: true, rows: [] });
});
