import type { spreadsheets as english } from '../en/spreadsheets.ts';
import { format } from './format.ts';

const { number, count, dateTime } = format;

export const spreadsheets: typeof english = {
  files: {
    title: 'Táblázatok',
    note: 'Excel-munkafüzet, CSV vagy begépelt lista. Minden sort látsz, mielőtt bármi változna.',
    importFile: 'Fájl importálása',
    paste: 'Sorok beillesztése',
    exportCsv: 'CSV exportálása',
    exportAll: 'Minden lista exportálása',
    headers: { machine: 'Gép', kind: 'Fajta' },
  },

  title: 'Eredmények importálása',
  pasteField: 'Sorok egy táblázatból',
  pasteNote:
    'Másold be a neveket és a pontszámokat, fejléccel vagy anélkül, vagy írj soronként egy játékost.',
  preview: 'Előnézet',
  reading: 'Beolvasás…',
  saving: 'Mentés…',
  column: (place, header) => header || `${number(place)}. oszlop`,

  options: {
    sheet: 'Munkalap',
    turn: 'Sorok és oszlopok cseréje',
    headerLine: 'A fejléc sora',
    none: 'Nincs',
    separator: 'Elválasztó',
    separators: {
      '\t': 'Tabulátor',
      ';': 'Pontosvessző',
      '|': 'Függőleges vonal',
      ',': 'Vessző',
      ' ': 'Szóköz',
    },
    twoWay: (example) => `${example} olvasata`,
  },

  questions: {
    separator: (line) => `Hogyan olvassuk ezt: „${line}”?`,
    names: () => 'Melyik oszlopban vannak a játékosok?',
    machine: (column) => `Gépek nevei vannak ebben: „${column}”?`,
    scores: () => 'Melyik oszlopban vannak az eredmények?',
    days: () => 'Melyik oszlopban van a játék napja?',
    date: (date) => `Melyik nap ez: ${date}?`,
    thousands: (score) => `Ezres tagolású vagy tizedes tört ez: ${score}?`,
    player: (name) => `Játékos ez: „${name}”?`,
    totals: () => 'Ezek a sorok a játékosok összpontszámai, vagy az aznapi pontjaik?',
  },
  answers: {
    yes: 'Igen',
    no: 'Nem',
    joined: 'Mindkettő, egy névként',
    'machine-first': 'Előbb a gép, aztán a játékos',
    'player-each': 'Minden oszlop egy játékos',
    'all-count': 'Mindegyik eredmény',
    'board-each': 'Mindegyiknek saját lista',
    'lowest-each': 'Saját listák, a kevesebb a jobb',
    thousands: 'Ezres tagolás',
    decimal: 'Tizedes tört',
    totals: 'Összpontszámok',
    points: 'Aznapi pontok',
  },
  warnings: {
    'too-wide': () => 'Csak az első 200 oszlopot olvassuk be. A többit külön importáld.',
    uncalculated: (column) =>
      `Itt a képleteknek nincs értékük: „${column}”. Előbb nyisd meg és mentsd el a fájlt egy táblázatkezelőben.`,
    'shared-line': (name) => `Ez több játékos is lehet: „${name}”. Írd őket külön sorba.`,
    times: () => 'A fájlban idők vannak. Importáld egy időket mérő listára.',
    'table-below': (row) =>
      `Itt egy második táblázat kezdődik, az kimarad: „${row}”. Pipáld ki a sorait, vagy válaszd a fejlécét.`,
    rounded: (scores) =>
      `Egészre kerekítünk, így különböző eredmények egyenlők lesznek: ${scores}.`,
  },

  destinations: {
    title: 'Hová kerülnek az eredmények',
    board: (name, rule, scores) => `${name} (${rule}): ${count(scores, 'eredmény')}`,
    newBoard: 'új lista',
    leader: (name, value) => `${name} vezetne (${value}).`,
    oldNames: 'A régi nevek az átnevezett játékosokat jelentik',
    mode: 'Mi történjen a listával',
    merge: 'Összefésülés',
    replaceBoard: 'A lista cseréje',
    replaceBoards: 'A listák cseréje',
    replaceNote: 'Az így visszavett eredmények az időszakokból és a bajnokságokból is kikerülnek.',
    totals: 'Összesített listán',
    setTotals: 'Az összeg a fájlbeli legyen',
    addToTotals: 'A fájl pontjai hozzáadódnak',
    totalsHaveNoDay:
      'Az összpontszámnak nincs napja, így a mai és az e havi állásba nem számít bele.',
    again: (rows) => `A már meglévő ${number(rows)} sor újbóli hozzáadása`,
    day: 'A játék napja',
    noDay: 'Nap nélkül az eredmények csak a Valaha nézetben számítanak.',
  },

  rows: {
    title: 'A fájl sorai',
    tickPage: 'Az oldal minden sora',
    range: (first, last, all) => `${number(first)}–${number(last)} / ${count(all, 'sor')}`,
    columnsShown: 'Látható oszlopok',
    columns: (first, last, all) => `${number(first)}–${number(last)} / ${number(all)}`,
    takenFor: (column) => `${column}: az oszlop szerepe`,
    roles: {
      day: 'Nap',
      name: 'Játékos',
      restOfName: 'Név vége',
      board: 'Saját lista',
      skip: 'Kimarad',
    },
    line: (line, note) => `${number(line)}. sor: ${note}`,
    notes: {
      total: 'összegnek vagy átlagnak tűnik',
      'split-number': 'egy vessző kettévágja a számot, ellenőrizd',
      'not-whole': 'nem egész szám. Ha kipipálod, kerekítjük',
      'other-rule': 'pontszám, de az ilyen nevű lista időket mér',
      'no-name': 'nincs név',
      'no-machine': 'nincs gép, vagy túl hosszú a neve',
      empty: 'nincs pontszám',
      rounded: 'egészre kerekítve',
      banned: 'ez a játékos ki van tiltva',
      outside: 'nem része a táblázatnak',
      'bad-day': 'nem dátum. Ha kipipálod, nap nélkül kerül be',
      'no-day': 'nincs dátum',
      renamed: 'ezt a játékost átnevezték',
    },
  },

  summary: {
    counts: (added, changed, unchanged) =>
      `${number(added)} új, ${number(changed)} módosul, ${number(unchanged)} változatlan.`,
    removed: (players) => `${number(players)} lekerül.`,
    all: (scores, players, boards) =>
      `${count(players, 'játékos')} ${count(scores, 'eredménye')} ${count(boards, 'listán')}.`,
    repeats: 'Ha egy név ismétlődik, a legnagyobb pontszáma lesz az összeg.',
    leftOut: (rows) => `${count(rows, 'sor')} kimarad.`,
    waiting: 'Előbb válaszolj a fenti kérdésre.',
    none: 'Egy sor sincs kipipálva.',
    skipped: (rows) => `${number(rows)} sor kimarad, mert már megvan.`,
    changesNothing: 'Ez semmin sem változtatna, így nincs mit importálni.',
  },
  confirm: (players) => `${count(players, 'játékos')} felvétele`,
  confirmScores: (scores) => `${count(scores, 'eredmény')} felvétele`,

  nothingImported: 'Nem történt importálás.',
  problems: {
    'too-big': `Ez több mint 10 MB vagy ${count(1_048_576, 'sor')}. Bontsd részekre, és azokat importáld.`,
    'workbook-too-big':
      'A munkafüzet túllépi a kicsomagolva 64 MB-os vagy a 10 millió cellás határt. Másold a pontszámokat egy újba, és azt importáld.',
    'too-slow':
      'A fájl egy perc alatt sem nyílt meg. Mentsd a pontszámokat „CSV UTF-8” formátumban, és azt importáld.',
    'not-utf8':
      'Ez a fájl nem UTF-8 kódolású szöveg. A táblázatkezelőben válaszd a Mentés másként parancsot, majd a „CSV UTF-8” formátumot, és azt a fájlt importáld.',
    'not-a-workbook':
      'Ez nem Excel-munkafüzet, vagy sérült. Mentsd újra .xlsx vagy „CSV UTF-8” formátumban, és azt importáld.',
    xls: 'Ez régi vagy jelszóval védett Excel-fájl. Az Excelben válaszd a Mentés másként parancsot, majd az „Excel-munkafüzet (.xlsx)” formátumot, jelszó nélkül.',
    ods: 'Ez OpenDocument-fájl. A LibreOffice-ban válaszd a Mentés másként parancsot, majd az „Excel (.xlsx)” formátumot, és azt importáld.',
    numbers:
      'Ez Numbers-fájl. A Numbersben válaszd a Fájl, Exportálás, Excel parancsot, és az .xlsx fájlt importáld.',
    'reader-failed':
      'A fájlt nem sikerült beolvasni. Lehet, hogy áthelyezték, vagy használatban van. Ha nem, töltsd újra az oldalt, és próbáld megint.',
    'no-rows': 'Ebben nincs pontszámot tartalmazó sor.',
    'no-columns':
      'Nem találtunk neveket pontszámmal. Tegyél szóközt, vesszőt, pontosvesszőt vagy tabulátort minden név és a pontszáma közé.',
  },
  openQuote: (line) =>
    `${number(line)}. sor: egy idézőjel nincs lezárva. Javítsd ki a sort, és próbáld újra.`,
  cutShort: {
    lost: (at) =>
      `Az importálás (${dateTime(at)}) megszakadt, mert bezárult a böngészőlap. Semmit sem mentettünk belőle, a korábbi pontszámok épek. Importáld újra a fájlt.`,
    saved: (at) =>
      `Az importálás (${dateTime(at)}) hiánytalanul befejeződött, mielőtt bezárult a böngészőlap. Nem kell megismételni.`,
    unknown: (at) =>
      `Az importálás (${dateTime(at)}) közben bezárult a böngészőlap. Ha szerepel az előzményekben, hiánytalanul megvan. Ha nem, semmit sem mentettünk belőle.`,
  },
};
