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
    headers: {
      machine: 'Gép',
      kind: 'Fajta',
      rank: 'Hely',
      name: 'Név',
      score: 'Pontszám',
      time: 'Idő',
    },
  },

  title: (board) => `Importálás ide: ${board}`,
  splitTitle: 'Importálás a gépek listáira',
  pasteField: 'Sorok egy táblázatból',
  pasteNote:
    'Másold be a neveket és a pontszámokat, fejléccel vagy anélkül, vagy írj soronként egy játékost.',
  preview: 'Előnézet',
  reading: 'Beolvasás…',
  saving: 'Mentés…',
  column: (place, example) => `${number(place)}: ${example}`,

  options: {
    sheet: 'Munkalap',
    name: 'Nevek oszlopa',
    score: 'Pontok oszlopa',
    more: 'Fejléc, kétrészes nevek, gépek',
    restOfName: 'A név folytatása',
    machine: 'Gépek oszlopa',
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
    thousands: 'Ezres tagolás',
    decimal: 'Tizedes tört',
  },

  doubts: {
    'no-names': 'Egyik oszlop sem tűnik névnek. Válassz egyet lent.',
    'no-scores': 'Egyik oszlop sem tűnik pontszámnak. Válassz egyet lent.',
    times:
      'A fájlban idők vannak, ez a lista viszont pontokat számol. Importáld egy időket mérő listára.',
    'typed-list':
      'A vesszőket a számok részének vettük. Ha a cellákat választják el, állítsd át lent.',
    'two-names': (taken, other) =>
      `Két oszlop is lehet a név. Ezt vettük: „${taken}”, nem ezt: „${other}”.`,
    'two-scores': (taken, other) =>
      `Két oszlop is lehet a pontszám. Ezt vettük: „${taken}”, nem ezt: „${other}”.`,
    'table-beside': (column) =>
      `A táblázat mellett egy másik is áll, az kimarad. Ha az kell, a nevek oszlopa legyen ez: „${column}”.`,
    'table-below': (line) =>
      `${number(line)}. sor: itt egy második táblázat kezdődik, az kimarad. Pipáld ki a sorait, vagy válaszd a fejlécét.`,
    machines: (column) =>
      `Minden sor erre a listára kerül. Ha gépenként külön lista kell, a gépek oszlopa legyen ez: „${column}”.`,
    rounded: (scores) => `${number(scores)} pontszám tizedes tört, ezeket egészre kerekítjük.`,
    thousands: (example) =>
      `Ezt ezres tagolásúnak olvastuk: ${example}. Ha tizedes tört, állítsd át lent.`,
  },

  mode: 'Mi történjen a listával',
  merge: 'Összefésülés',
  replaceBoard: 'A lista cseréje',
  replaceBoards: 'A listák cseréje',
  replaceNote: 'Az így visszavett eredmények az időszakokból és a bajnokságokból is kikerülnek.',
  totals: 'Összesített listán',
  setTotals: 'Az összeg a fájlbeli legyen',
  addToTotals: 'A fájl pontjai hozzáadódnak',
  day: 'A játék napja',
  noDay: 'Nap nélkül az eredmények csak a Valaha nézetben számítanak.',
  times: (name, times) => `${name} ${count(times, 'alkalommal')} szerepel`,
  repeats: (rows, examples) => `${count(rows, 'sorban')} ismétlődik egy név: ${examples}.`,

  rows: {
    title: 'A fájl sorai',
    tickPage: 'Az oldal minden sora',
    range: (first, last, all) => `${number(first)}–${number(last)} / ${count(all, 'sor')}`,
    newBoard: (name, rule) => `${name} (új lista, ${rule})`,
    line: (line, note) => `${number(line)}. sor: ${note}`,
    roundedFrom: (cell) => `kerekítve ebből: ${cell}`,
    notes: {
      total: 'összegnek vagy átlagnak tűnik',
      'maybe-total': 'játékosnak vettük, de lehet összeg is',
      title: 'címnek tűnik',
      'line-break': 'a névben sortörés van',
      'split-number': 'egy vessző kettévágja a számot, ellenőrizd',
      'not-whole': 'nem egész szám. Ha kipipálod, kerekítjük',
      'other-rule': 'pontszám, de az ilyen nevű lista időket mér',
      'no-name': 'nincs név',
      'long-name': 'a név 60 karakternél hosszabb',
      'no-machine': 'nincs gép, vagy túl hosszú a neve',
      empty: 'nincs pontszám',
      'not-a-number': 'nem szám',
      'bad-grouping': 'nem szám, mert rossz helyen vannak az elválasztók',
      'too-large': 'túl nagy',
      'not-a-time': 'nem idő',
      'over-59': 'a perc vagy a másodperc 59-nél több',
      'not-positive': 'az idő csak nullánál több lehet',
      'above-header': 'a fejléc fölött van',
      header: 'fejlécnek vettük',
      banned: 'ez a játékos ki van tiltva',
      'second-table': 'egy második táblázat része',
    },
  },

  summary: {
    counts: (added, changed, unchanged) =>
      `${number(added)} új, ${number(changed)} módosul, ${number(unchanged)} változatlan.`,
    removed: (players) => `${number(players)} lekerül.`,
    boards: (all, fresh) => `${count(all, 'lista')}, ebből ${number(fresh)} új.`,
    leftOut: (rows) => `${count(rows, 'sor')} kimarad.`,
    noneTicked: 'Egy sor sincs kipipálva.',
    changesNothing: 'Ez semmin sem változtatna, így nincs mit importálni.',
  },
  confirm: (players) => `${count(players, 'játékos')} felvétele`,

  nothingImported: 'Nem történt importálás.',
  problems: {
    'too-big': 'Ez nagyobb a 10 MB-os határnál. Bontsd részekre, és azokat importáld.',
    'too-many-lines': `Ez több mint ${count(1_048_576, 'sor')}. Bontsd részekre, és azokat importáld.`,
    'unpacks-too-big':
      'A munkafüzet kicsomagolva nagyobb a 64 MB-os határnál. Mentsd külön a pontszámok munkalapját, és azt importáld.',
    'too-many-cells':
      'A munkafüzet túlnyúlik a 10 millió cellás határon. Másold a pontszámokat egy újba, és azt importáld.',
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
