import { foldAccents, tidyText } from '../text.ts';

// These word lists are model-written, and only give hints. A table in any other language is read by its shape and its sums.
const WORDS = {
  name: wordSet(`
    name names player players nick nickname user username gamertag initials playername student
    driver racer név neve játékos becenév tanuló নাম খেলোয়াড় spieler nom joueur nombre jugador
    nome naam имя игрок 名前 姓名 이름`),
  score: wordSet(`
    score scores point points pt pts highscore hiscore result pont pontok pontszám eredmény স্কোর
    পয়েন্ট punkte puntos pontos punti punten очки スコア 得点 分数 점수 点 分`),
  time: wordSet(`
    time lap laptime seconds secs milliseconds duration idő köridő সময় zeit temps tiempo tempo`),
  milliseconds: wordSet('ms msec millis milliseconds'),
  rank: wordSet('rank ranking place position pos no nr id helyezés hely sorszám র‍্যাংক স্থান platz'),
  machine: wordSet(`
    machine machines game games board cabinet table pinball track circuit gép gépek játék játékok
    tábla flipper pálya মেশিন গেম বোর্ড spiel automat jeu juego`),
  total: wordSet(`
    total totals subtotal sum összesen összeg összpontszám মোট সর্বমোট summe gesamt summa totale
    totaal totalt razem celkem spolu yhteensä ukupno toplam jumlah итого всего 合計 合计 总计 합계`),
  average: wordSet('average avg mean median átlag গড়'),
  givenName: wordSet('first given firstname forename keresztnév utónév vorname prénom'),
  familyName: wordSet('last family lastname surname vezetéknév családnév পদবি nachname apellido'),
  /** A "Team name" is not the player's. */
  group: wordSet('team subject class school quiz csapat tantárgy osztály দল'),
  best: wordSet('best fastest record pb legjobb rekord সেরা'),
  /** Numbers that stand beside scores, but name no machine. */
  statistic: wordSet(`
    age year grade level stage phone date games played plays heats laps tries attempts count wins
    losses draws won lost drawn worst visits member number mobile arrived kor életkor év szint dátum
    telefon érkezés বয়স লেভেল তারিখ ফোন`),
  /** Words that change nothing beside one of the above. */
  filler: wordSet(
    'high hi best top final fastest grand sub full total arcade title of the in s ms',
  ),
};

type List = keyof typeof WORDS;

/** If a header mentions two topics, it is about the earlier one in this list: "Player ID" and "Game score" name no one. */
export const TOPICS = ['score', 'time', 'rank', 'machine', 'name'] as const;

export type Topic = (typeof TOPICS)[number];

/** How well a header names a topic: 2 if it says nothing else, 1 if it mentions it, otherwise 0. */
export function fit(header: string, topic: Topic): number {
  if (topic === 'rank' && /^\s*[#№]\s*$/.test(header)) return 2;
  if (topic === 'name' && mentions(header, 'group')) return 0;
  if (topic === 'name' && namePart(header)) return 1;
  // The corner of a wide sheet names its rows first, as in "Player / Machine".
  const slash = header.search(/[/\\]/);
  const isCorner = slash >= 0 && mentions(header, 'name') && mentions(header, 'machine');
  const text = isCorner ? header.slice(0, slash) : header;
  if (TOPICS.find((each) => mentions(text, each)) !== topic) {
    return Number(topic === 'score' && sumsUp(text));
  }
  return saysOnly(text, topic, 'name', 'filler') ? 2 : 1;
}

/** Which part of a name a header stands for. "First name" and "Surname" do, and "Last played" does not. */
export function namePart(header: string): 'givenName' | 'familyName' | undefined {
  return (['givenName', 'familyName'] as const).find((part) => saysOnly(header, part, 'name'));
}

export function sumsUp(header: string): boolean {
  const label = labelOf(header);
  return label === 'total' || label === 'best';
}

export function isStatistic(header: string): boolean {
  return saysOnly(header, 'statistic', 'rank', 'machine', 'name') || mentions(header, 'average');
}

/** The names and titles that the two boards of every hall have in each language. */
const FIXED_BOARDS = {
  'all-time': wordSet('alltime alltimeboard halloffame örökranglista dicsőségfal সর্বকালের হলঅবফেম'),
  monday: wordSet('monday mondays mondayboard hétfő hétfőiranglista সোমবার সোমবারেরবোর্ড'),
};

export function fixedBoardNamed(text: string): 'all-time' | 'monday' | undefined {
  const name = wordsOf(text).join('');
  return (['all-time', 'monday'] as const).find((kind) => FIXED_BOARDS[kind].has(name));
}

/** Whether a text has a word of the first list, and no word that is in none of the lists. */
function saysOnly(text: string, ...lists: [List, ...List[]]): boolean {
  const isKnown = (word: string): boolean => lists.some((list) => WORDS[list].has(word));
  return mentions(text, lists[0]) && wordsOf(text).every(isKnown);
}

export function mentions(text: string, ...lists: List[]): boolean {
  return wordsOf(text).some((word) => lists.some((list) => WORDS[list].has(word)));
}

export type Label = 'total' | 'average' | 'best' | 'mentions-total' | undefined;

/** "Grand total:" and "High score" sum up other figures. "PB" may, and "Total Recall" only mentions a total. */
export function labelOf(text: string): Label {
  if (!mentions(text, 'total', 'average', 'best', 'score')) return undefined;
  if (saysOnly(text, 'best', 'filler')) return 'best';
  if (saysOnly(text, 'score', 'filler', 'best') && mentions(text, 'filler', 'best')) return 'total';
  if (saysOnly(text, 'average', 'filler', 'score')) return 'average';
  if (!mentions(text, 'total')) return undefined;
  return saysOnly(text, 'total', 'filler', 'score') ? 'total' : 'mentions-total';
}

function wordsOf(text: string): string[] {
  const spaced = tidyText(text.slice(0, 100)).replace(/([a-z])([A-Z])/g, '$1 $2');
  return foldAccents(spaced).match(/(?:[\p{L}\p{M}\p{N}]|\u200D)+/gu) ?? [];
}

function wordSet(words: string): ReadonlySet<string> {
  return new Set(foldAccents(words).trim().split(/\s+/));
}
