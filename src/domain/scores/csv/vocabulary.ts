import { foldAccents, tidyText } from '../../text.ts';

// Model-written. A header in any other language is found by the table's shape instead.
const WORDS = {
  name: wordSet(`
    name names player players nick nickname user username gamertag initials playername
    név neve játékos becenév নাম খেলোয়াড় spieler spielername nom joueur pseudo nombre jugador
    nome jogador giocatore naam speler imię gracz jméno meno hráč namn navn nimi nume oyuncu isim
    nama имя игрок гравець όνομα नाम खिलाड़ी الاسم 名前 姓名 玩家 이름`),
  score: wordSet(`
    score scores points pts highscore hiscore result pont pontok pontszám eredmény স্কোর পয়েন্ট
    punkte punktzahl ergebnis puntos puntuación puntaje pontos pontuação punti punteggio punten
    punkty wynik body skóre poäng poeng pisteet scor puan skor очки счёт баллы результат бали
    βαθμοί स्कोर अंक النقاط スコア 得点 得分 分数 점수`),
  rank: wordSet(`
    rank ranking place position pos no nr id helyezés hely sorszám rang র‍্যাংক স্থান ক্রম platz
    puesto posición posição posto plaats miejsce pořadí sıra место місце 順位 排名 순위`),
  total: wordSet(`
    total totals subtotal sum overall összesen összeg részösszeg végösszeg mindösszesen মোট
    সর্বমোট summe zwischensumme gesamt insgesamt somme suma soma totale totaal razem celkem spolu
    summa totalt yhteensä toplam итого всего разом σύνολο कुल المجموع 合計 合计 总计 합계`),
  average: wordSet(`
    average avg mean átlag গড় durchschnitt mittelwert moyenne promedio media gemiddelde średnia
    průměr среднее औसत 平均 평균`),
  /** Words that change nothing beside one of the above. */
  filler: wordSet('high hi best top final grand sub full total of the'),
};

export type Role = 'name' | 'score' | 'rank';

/** How well a header names a role: 2 if it says nothing else, 1 if it mentions it, otherwise 0. */
export function fit(header: string, role: Role): number {
  if (role === 'rank' && /^\s*[#№]\s*$/.test(header)) return 2;
  const words = wordsOf(header);
  // "Player ID" and "Player score" are no names, and "Ranking points" is no rank.
  const stronger = (['score', 'rank', 'name'] as const).find((each) =>
    words.some((word) => WORDS[each].has(word)),
  );
  if (stronger !== role) return role === 'score' && isTotalLabel(header) ? 1 : 0;
  const known = (word: string): boolean =>
    WORDS[role].has(word) || WORDS.name.has(word) || WORDS.filler.has(word);
  return words.every(known) ? 2 : 1;
}

/** "Total", "Grand total:" or "Total points", but not "Total Recall". */
export function isTotalLabel(text: string): boolean {
  return saysOnly(text, WORDS.total);
}

export function isAverageLabel(text: string): boolean {
  return saysOnly(text, WORDS.average);
}

export function mentionsTotal(text: string): boolean {
  return wordsOf(text).some((word) => WORDS.total.has(word));
}

function saysOnly(text: string, wanted: ReadonlySet<string>): boolean {
  const telling = wordsOf(text).filter((word) => wanted.has(word) || !isPadding(word));
  return telling.length > 0 && telling.every((word) => wanted.has(word));
}

function isPadding(word: string): boolean {
  return WORDS.filler.has(word) || WORDS.score.has(word);
}

function wordsOf(text: string): string[] {
  const spaced = tidyText(text.slice(0, 100)).replace(/([a-z])([A-Z])/g, '$1 $2');
  return foldAccents(spaced).match(/(?:[\p{L}\p{M}\p{N}]|\u200D)+/gu) ?? [];
}

function wordSet(words: string): ReadonlySet<string> {
  return new Set(foldAccents(words).trim().split(/\s+/));
}
