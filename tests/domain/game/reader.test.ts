import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EMPTY_DRAFT } from '../../../src/domain/game/drafts.ts';
import { timedList, toOwnList, type Draft } from '../../../src/domain/game/ownLists.ts';
import { propose, tickedWords } from '../../../src/domain/game/reader/proposal.ts';
import { outcome, valueOf } from '../outcome.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/words/${name}`, 'utf8');
const EXPECTED: Record<string, { words: string[]; clues?: string[]; offered?: string[] }> =
  JSON.parse(fixture('expected.json'));

function read(text: string, choices: Partial<Draft> = {}) {
  const proposal = valueOf(propose({ ...EMPTY_DRAFT, ...choices, text }));
  const offered = proposal.candidates.flatMap(({ word, isTicked }) => (isTicked ? [] : word));
  const problems = proposal.leftOut.filter(({ problem }) => problem !== 'note');
  return { ...valueOf(tickedWords(proposal)), offered, problems };
}

test.each(Object.entries(EXPECTED))(
  '%s is read as its teacher meant it',
  (name, { words, clues, offered = [] }) => {
    const reading = read(fixture(name));
    expect([reading.words, reading.problems]).toEqual([words, []]);
    expect(reading.offered).toEqual(expect.arrayContaining(offered));
    expect(reading.clues).toEqual([]);
    if (clues) expect(read(fixture(name), { clueColumn: 1 })).toMatchObject({ words, clues });
  },
);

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
  expect(read(`cat\n${entry}`)).toMatchObject({ words: ['cat'], problems: [{ entry, problem }] });
});

test.each([
  ['dog - chien\ncat - chat', 0, ['chien', 'chat'], ['dog', 'cat']],
  ['seven - 7\ncat - 🐱\nowl', 1, ['seven', 'cat', 'owl'], ['7', '🐱', '']],
  ['go\t\tgone\nsee\tsaw\tseen', 2, ['go', 'see'], ['gone', 'seen']],
  [
    'brisk: Quick and full of life.\ndamp: A bit wet.',
    1,
    ['brisk', 'damp'],
    ['Quick and full of life.', 'A bit wet.'],
  ],
  [`cat = ${'purr '.repeat(50)}`, 1, ['cat'], [`${'purr '.repeat(23)}purr…`]],
])('%j with clues in column %i', (text, clueColumn, words, clues) => {
  expect(read(text, { clueColumn })).toMatchObject({ words, clues });
});

test('words that differ only in small letters are one word in capitals', () => {
  const proposal = valueOf(propose({ ...EMPTY_DRAFT, text: 'Maße\nMasse' }, false));
  expect(proposal.leftOut).toEqual([{ entry: 'Masse', problem: 'repeated' }]);
});

test.each([
  [['chien'], ['dog']],
  [
    ['Ice cream', 'cat', 'As soon as possible'],
    ['fagyi, fagylalt', '', 'As quickly as one can.'],
  ],
  [
    ['chat', 'chien', 'lapin'],
    ['a pet: it purrs', 'barks - and "bites"', 'long ears = rabbit'],
  ],
  [['chat'], ['a pet: it purrs']],
])('the list %j, from a link, is edited with the same clues', (words, clues) => {
  const { draft } = toOwnList({ ...timedList(words), clues }, 1);
  expect(read(draft.text, draft)).toMatchObject({ words, clues });
});

test('the teacher decides what a space means', () => {
  expect(read('cat dog', { splitsAtSpaces: true }).words).toEqual(['cat', 'dog']);
  expect(read('as a rule', { splitsAtSpaces: false }).words).toEqual(['as a rule']);
});

test.each([
  [['Ice cream van', 'cat', 'dog']],
  [['once upon a time']],
  [['Once upon a time', 'word']],
])('the list %j, from a link, is edited as the same words', (words) => {
  const { draft } = toOwnList(timedList(words), 1);
  expect(read(draft.text, draft).words).toEqual(words);
});

test('a list holds up to 500 words', () => {
  const words = Array.from({ length: 501 }, (_, n) => `字${String.fromCodePoint(0x4e00 + n)}`);
  expect(read(words.slice(1).join()).words).toHaveLength(500);
  expect(outcome(tickedWords(valueOf(propose({ ...EMPTY_DRAFT, text: words.join() }))))).toBe(
    'too-many',
  );
  expect(outcome(propose({ ...EMPTY_DRAFT, text: 'a'.repeat(100_001) }))).toBe('too-many');
});
