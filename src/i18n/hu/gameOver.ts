import type { gameOver as english } from '../en/gameOver.ts';
import { format, words } from './format.ts';

const { number, count, seconds, duration } = format;

export const gameOver: typeof english = {
  title: 'Vége a játéknak',
  practiceTitle: 'Vége a gyakorlásnak',
  wordsFound: (): string => 'megtalált szó',
  best: (best: number): string => `Egyéni rekord: ${words(best)}`,
  newBest: (best: number): string => `Új egyéni rekord: ${words(best)}!`,
  won: (own: number, rival: number): string =>
    `Nyertél! Az eredmény: ${number(own)}–${number(rival)}.`,
  lost: (own: number, rival: number): string =>
    `Az ellenfeled nyert. Az eredmény: ${number(rival)}–${number(own)}.`,
  drawn: (each: number): string => `Döntetlen: fejenként ${words(each)}.`,
  playAgain: 'Új játék',
  back: 'Főmenü',
  missed: 'Ezt a szót kerested',
  missedPath: (word: string, row: number, column: number): string =>
    `${word} útvonala. Kezdete: ${number(row)}. sor, ${number(column)}. oszlop`,
  chart: 'Az életerőd alakulása',
  chartText: (finds: number, misses: number, lasted: number): string =>
    `${count(finds, 'találat')} és ${count(misses, 'hiba')} ${seconds(lasted)} alatt`,
  find: 'Találat',
  miss: 'Hiba',
  rival: 'Ellenfél',
  wordTimes: 'A szavaid',
  noWords: 'Most egy sem lett meg.',
  tryPractice: 'Gyakorlás közben van segítség, és nem sürget az óra.',
  pathNote: 'Kövesd a vonalat a bekarikázott betűtől.',
  nextIsClassic: 'Az új játék egy szokásos, időre menő játék lesz, más szavakkal.',
  replay: 'Ismétlés',
  replayNote: 'Ezeken a táblákon már játszottál, ezért csak az első játékod számít.',
  firstTry: (found: number): string => `Az első játékod van benne: ${words(found)}.`,
  medalTakes: (medal: string, needed: number): string => `${medal}: ${words(needed)} kell hozzá.`,
  reply: 'Válaszolj az ellenfelednek',
  replyNote: 'Ez a link megmutatja neki mindkét eredményt, és visszavágót ajánl.',
  shareResult: 'Eredmény megosztása',
  lessonTitle: 'Mind megvan',
  columns: ['Szó', 'Idő', 'Segítség', 'Hiba'],
  copyResult: 'Eredmény másolása',
  effort: (time: number, hints: number, misses: number): string =>
    `${duration(time)}, ${count(hints, 'segítség')}, ${count(misses, 'hiba')}`,
  bestLesson: (time: number, hints: number): string =>
    `Legjobb lecke: ${duration(time)}, ${count(hints, 'segítség')}`,
  newBestLesson: 'Ez a legjobbad ezen a listán!',
  challenge: 'Hívd ki egy barátodat',
  challengeNote: 'Ugyanezeket a táblákat kapja, és játék közben látja, te hol tartottál.',
  challengeLink: 'A kihívás linkje',
  post: 'Kerülj fel a ranglistára',
  name: 'A neved',
  nameNote: 'Az eredménnyel együtt másolódik, a tanárodnak.',
  postPoints: (points: number): string => `${count(points, 'pont')} beírása`,
  posted: (points: number, name: string): string => `${name}: ${count(points, 'pont')} hozzáadva.`,
  seeBoard: 'Irány a ranglista',
};
