import type { importing as english } from '../en/importing.ts';
import { format } from './format.ts';

const { number, count, dateTime } = format;
const players = (amount: number): string => count(amount, 'játékos');

export const importing: typeof english = {
  files: {
    title: 'Táblázatok',
    importFile: 'Fájl importálása',
    paste: 'Sorok beillesztése',
    exportCsv: 'CSV exportálása',
  },

  title: (board: string): string => `Importálás ide: ${board}`,
  pasteField: 'Sorok egy táblázatból',
  pasteNote: 'Másold be a neveket és a pontszámokat, fejléccel vagy anélkül.',
  preview: 'Előnézet',
  reading: 'Beolvasás…',
  saving: 'Mentés…',
  nameColumn: 'Nevek oszlopa',
  scoreColumn: 'Pontszámok oszlopa',
  column: (place: number, example: string): string => `${number(place)}: ${example}`,
  sameColumn: 'Válassz két különböző oszlopot.',
  headerLine: (line: number): string => `Fejléc: ${number(line)}. sor.`,
  noHeader: 'Nem találtunk fejlécet.',
  rule: 'Ismétlődő és meglévő nevek',
  rules: {
    highest: 'A legtöbb pont marad',
    add: 'A pontok összeadódnak',
    replace: 'Az utolsó marad',
  },
  summary: (fresh: number, known: number): string =>
    `${number(fresh)} új, ${number(known)} már szerepel a listán.`,
  firstRows: 'Az első sorok az importálás után',
  repeated: (names: number): string => `${count(names, 'név')} ismétlődik`,
  times: (name: string, times: number): string => `${name}: ${count(times, 'alkalommal')} szerepel`,
  leftOut: (rows: number): string => `${count(rows, 'sor')} kimarad`,
  line: (line: number, cause: string, text: string): string =>
    `${number(line)}. sor: ${cause} (${text})`,
  rowProblems: {
    'no-name': 'nincs név',
    'long-name': 'a név 60 karakternél hosszabb',
    empty: 'nincs pontszám',
    'not-a-number': 'nem szám',
    'bad-grouping': 'nem szám, mert rossz helyen vannak az elválasztók',
    'not-whole': 'nem egész szám',
    'too-large': 'túl nagy',
    totals: 'összesítő sor',
    'split-number': 'egy vessző kettévágja a számot, tedd idézőjelbe',
    'above-header': 'a fejléc fölött van',
  },
  confirm: (amount: number): string => `${players(amount)} felvétele`,
  unchanged: 'Nem történt importálás.',
  problems: {
    'too-big': 'Ez nagyobb a 10 MB-os határnál. Bontsd részekre, és azokat importáld.',
    'too-many-lines': `Ez több mint ${count(1_048_576, 'sor')}. Bontsd részekre, és azokat importáld.`,
    'not-utf8':
      'Ez a fájl nem UTF-8 kódolású szöveg. A táblázatkezelőben válaszd a Mentés másként parancsot, majd a „CSV UTF-8” formátumot, és azt a fájlt importáld.',
    'unreadable-file':
      'A fájlt nem sikerült megnyitni. Lehet, hogy áthelyezték, vagy használatban van.',
    'no-rows': 'Ebben nincs pontszámot tartalmazó sor.',
    'no-columns':
      'Nem találtunk név- és pontszámoszlopot. Tegyél vesszőt, pontosvesszőt vagy tabulátort minden név és a pontszáma közé.',
  },
  openQuote: (line: number): string =>
    `${number(line)}. sor: egy idézőjel nincs lezárva, vagy a cella közepén zárul. Javítsd ki a sort, és próbáld újra.`,
  cutShort: (at: number): string =>
    `Az importálás (${dateTime(at)}) megszakadt, mert bezárult a böngészőlap. Semmit sem mentettünk belőle, a korábbi pontszámok épek. Importáld újra a fájlt.`,
  finishedUnseen: (at: number): string =>
    `Az importálás (${dateTime(at)}) hiánytalanul befejeződött, mielőtt bezárult a böngészőlap. Nem kell megismételni.`,
};
