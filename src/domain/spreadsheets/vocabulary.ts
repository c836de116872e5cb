import { foldAccents, tidyText } from '../text.ts';

// What headers say. The lists are model-written. A table in any other language gets a question instead.
const WORDS = {
  name: wordSet(`
    name names player players nick nickname user username gamertag initials playername student
    driver racer név neve játékos becenév tanuló নাম খেলোয়াড় spieler nom joueur nombre jugador
    nome naam имя игрок 名前 姓名 이름`),
  givenName: wordSet('first given firstname forename keresztnév utónév vorname prénom'),
  familyName: wordSet('last family lastname surname vezetéknév családnév পদবি nachname apellido'),
  score: wordSet(`
    score scores point points pt pts highscore hiscore result pont pontok pontszám eredmény স্কোর
    পয়েন্ট punkte puntos pontos punti punten очки スコア 得点 分数 점수 点 分`),
  time: wordSet(`
    time lap laptime seconds secs ms milliseconds duration idő köridő সময় zeit temps tiempo tempo`),
  milliseconds: wordSet('ms msec millis milliseconds'),
  rank: wordSet('rank ranking place position pos no nr id helyezés hely sorszám র‍্যাংক স্থান platz'),
  machine: wordSet(`
    machine machines game games board cabinet table pinball track circuit gép gépek játék játékok
    tábla flipper pálya মেশিন গেম বোর্ড spiel automat jeu juego`),
  day: wordSet('date day played night dátum nap তারিখ datum fecha'),
  total: wordSet(`
    total totals subtotal sum összesen összeg összpontszám মোট সর্বমোট summe gesamt summa totale
    totaal totalt razem celkem toplam итого всего 合計 合计 总计 합계`),
  average: wordSet('average avg mean median átlag গড়'),
  /** Columns of numbers that "A board for each" passes over. */
  detail: wordSet(`
    age year grade level phone number member visits games played laps tries kor év szint বয়স লেভেল`),
  /** Words that change nothing beside one of the above. */
  filler: wordSet('high hi best top final fastest grand sub full display arcade title of the in s'),
};

export type Topic = keyof typeof WORDS;

export function mentions(text: string, ...topics: Topic[]): boolean {
  return wordsOf(text).some((word) => topics.some((topic) => WORDS[topic].has(word)));
}

/** Whether a header names a topic and nothing else, but perhaps the `others`: "High score" does, and "Point Blank" does not. */
export function says(header: string, topic: Topic, ...others: Topic[]): boolean {
  // The corner of a wide sheet names its rows first, as in "Player / Machine".
  const [text = ''] = header.split(/[/\\]/);
  const known = [topic, 'filler', ...others] as const;
  return mentions(text, topic) && wordsOf(text).every((word) => mentions(word, ...known));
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

function wordsOf(text: string): string[] {
  const spaced = tidyText(text.slice(0, 100)).replace(/([a-z])([A-Z])/g, '$1 $2');
  return foldAccents(spaced).match(/(?:[\p{L}\p{M}\p{N}]|\u200D)+/gu) ?? [];
}

function wordSet(words: string): ReadonlySet<string> {
  return new Set(foldAccents(words).trim().split(/\s+/));
}
