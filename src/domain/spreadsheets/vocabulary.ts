import { foldAccents, tidyText } from '../text.ts';

// Model-written, and only hints: a table in any other language is read by its shape and its sums.
const WORDS = {
  name: wordSet(`
    name names player players nick nickname user username gamertag initials playername student
    név neve játékos becenév tanuló নাম খেলোয়াড় spieler nom joueur nombre jugador nome naam имя
    игрок 名前 姓名 이름`),
  score: wordSet(`
    score scores point points pt pts highscore hiscore result pont pontok pontszám eredmény স্কোর
    পয়েন্ট punkte puntos pontos punti punten очки スコア 得点 分数 점수 点 分`),
  time: wordSet('time lap laptime seconds idő köridő সময় zeit temps tiempo tempo'),
  rank: wordSet('rank ranking place position pos no nr id helyezés hely sorszám র‍্যাংক স্থান platz'),
  machine: wordSet('machine game board cabinet track gép játék tábla মেশিন গেম বোর্ড'),
  total: wordSet('total totals subtotal sum összesen összeg মোট সর্বমোট summe gesamt'),
  average: wordSet('average avg mean median átlag গড়'),
  givenName: wordSet('first given firstname forename keresztnév utónév vorname prénom'),
  familyName: wordSet('last family lastname surname vezetéknév családnév পদবি nachname apellido'),
  /** A "Team name" is not the player's. */
  group: wordSet('team subject class school quiz csapat tantárgy osztály দল'),
  /** Words that change nothing beside one of the above. */
  filler: wordSet('high hi best top final fastest grand sub full total of the s'),
};

/** Of two that a header mentions, the earlier counts: "Player ID" and "Game score" name no one. */
export const ROLES = ['score', 'time', 'rank', 'machine', 'name'] as const;

export type Role = (typeof ROLES)[number];

/** How well a header names a role: 2 if it says nothing else, 1 if it mentions it, otherwise 0. */
export function fit(header: string, role: Role): number {
  if (role === 'rank' && /^\s*[#№]\s*$/.test(header)) return 2;
  if (role === 'name' && mentions(header, 'group')) return 0;
  if (role === 'name' && namePart(header)) return 1;
  if (ROLES.find((each) => mentions(header, each)) !== role) {
    return Number(role === 'score' && labelOf(header) === 'total');
  }
  const isKnown = (word: string): boolean =>
    WORDS[role].has(word) || WORDS.name.has(word) || WORDS.filler.has(word);
  return wordsOf(header).every(isKnown) ? 2 : 1;
}

/** "First name" or "Surname", but not "Last played". */
export function namePart(header: string): 'givenName' | 'familyName' | undefined {
  const words = wordsOf(header).filter((word) => !WORDS.name.has(word));
  return (['givenName', 'familyName'] as const).find(
    (part) => words.length > 0 && words.every((word) => WORDS[part].has(word)),
  );
}

export function mentions(text: string, topic: keyof typeof WORDS): boolean {
  return wordsOf(text).some((word) => WORDS[topic].has(word));
}

export type Label = 'total' | 'average' | 'mentions-total' | undefined;

/** "Grand total:" and "Total points" are totals. "Total Recall" only mentions one. */
export function labelOf(text: string): Label {
  const words = wordsOf(text);
  const topic = (['average', 'total'] as const).find((each) =>
    words.some((word) => WORDS[each].has(word)),
  );
  if (!topic) return undefined;
  const isKnown = (word: string): boolean =>
    WORDS[topic].has(word) || WORDS.filler.has(word) || WORDS.score.has(word);
  if (words.every(isKnown)) return topic;
  return topic === 'total' ? 'mentions-total' : undefined;
}

function wordsOf(text: string): string[] {
  const spaced = tidyText(text.slice(0, 100)).replace(/([a-z])([A-Z])/g, '$1 $2');
  return foldAccents(spaced).match(/(?:[\p{L}\p{M}\p{N}]|\u200D)+/gu) ?? [];
}

function wordSet(words: string): ReadonlySet<string> {
  return new Set(foldAccents(words).trim().split(/\s+/));
}
