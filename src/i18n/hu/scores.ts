import type { Sections } from '../messages.ts';
import { format } from './format.ts';

const { number, signed, count, dateTime } = format;
const players = (amount: number): string => count(amount, 'játékos');

export const scores: Sections['scores'] = {
  titles: { allTime: 'Dicsőségfal', monday: 'Hétfői ranglista' },
  boardPicker: 'Ranglisták',
  boards: { allTime: 'Örökranglista', monday: 'Hétfő' },
  ranking: 'Rangsor',
  headers: { rank: 'Hely', name: 'Név', score: 'Pontszám' },
  actions: 'Műveletek',
  search: 'Keresés',
  empty: 'Ezen a listán még nincs senki. Aki először szerez pontot, az élre áll.',
  noMatch: 'Nincs ilyen név ezen a listán.',
  range: (first: number, last: number, total: number): string =>
    `${number(first)}–${number(last)} / ${players(total)}`,
  previousPage: 'Előző oldal',
  nextPage: 'Következő oldal',
  edit: (name: string): string => `${name} szerkesztése`,
  remove: (name: string): string => `${name} törlése`,

  player: 'Játékos',
  points: 'Pont',
  add: 'Beírás',
  willAdd: (name: string, score: number): string =>
    `${name} pontszáma most ${number(score)}. Az új pontok ehhez adódnak.`,
  notSaved: (name: string, points: number): string => `Nincs mentve (${name}, ${signed(points)})`,
  nameProblems: {
    'no-name': 'Írj be egy nevet.',
    'long-name': 'A név legfeljebb 60 karakter lehet.',
  },
  refusals: {
    'out-of-range': `Egy pontszám túl nagy lenne: a határ ±${number(Number.MAX_SAFE_INTEGER)}. Semmi sem változott.`,
    'board-full': `Egy listára legfeljebb ${players(100_000)} fér, így pedig több lenne. Semmi sem változott.`,
    'player-gone': 'Ezt a játékost egy másik lapon átnevezték vagy törölték. Semmi sem változott.',
    'name-taken': 'Ez a név már szerepel a listán.',
    'bonus-repeated': 'A bónuszt ma már kiosztották.',
    'nobody-there': 'A hétfői listán még nincs senki.',
    overtaken:
      'Egy másik lapon közben módosítás történt, ezért a visszavonás elmaradt. Nézd meg, majd próbáld újra.',
    'cannot-undo': 'Ez a módosítás már nem vonható vissza. A most látható pontszámok érvényesek.',
  },

  editing: {
    name: 'Új név',
    rename: 'Átnevezés',
    score: 'Új pontszám',
    replace: 'Pontszám cseréje',
    taken: (name: string, score: number): string =>
      `${name} már szerepel a listán, ${count(score, 'ponttal')}. Hogyan vonjuk össze a kettőt?`,
    merges: {
      highest: (score: number): string => `A nagyobb: ${number(score)}`,
      add: (score: number): string => `Az összegük: ${number(score)}`,
      replace: (score: number): string => `Az átnevezetté: ${number(score)}`,
    },
  },

  history: {
    title: 'Előzmények',
    undo: 'Visszavonás',
    nothing: 'Még nem volt módosítás.',
    nothingToUndo: 'Nincs mit visszavonni.',
    undone: (at: number): string => `Visszavonva: ${dateTime(at)}`,
    kept: (changes: number): string =>
      `A legutóbbi ${count(changes, 'módosítás')} megmarad, és egyenként visszavonható.`,
    enter: (name: string, points: number, score: number): string =>
      `${name} ${signed(points)}, összesen ${number(score)}`,
    game: (name: string, points: number): string => `${name} ${signed(points)} a szókeresőből`,
    replace: (name: string, was: number, score: number): string =>
      `${name}: ${number(was)} helyett ${number(score)}`,
    remove: (name: string, score: number): string => `${name} törölve (${count(score, 'pont')})`,
    rename: (from: string, to: string): string => `${from} új neve: ${to}`,
    merge: (from: string, into: string): string => `${from} összevonva vele: ${into}`,
    bonus: (amount: number): string => `Hétfői bónusz ${count(amount, 'játékosnak')}`,
    'new-monday': (amount: number): string => `Új hétfő, ${players(amount)} törölve`,
    import: (amount: number): string => `${players(amount)} importálva`,
  },

  monday: {
    title: 'Napzárás',
    bonus: 'Bónusz kiosztása',
    neverApplied: 'Mindenki 100 pontot kap. Még nem volt kiosztva.',
    lastApplied: (at: number): string =>
      `Mindenki 100 pontot kap. Legutóbb kiosztva: ${dateTime(at)}.`,
    againTitle: 'Újra kiosztod a bónuszt?',
    againNote: 'Ma már ki lett osztva. Mindenki újabb 100 pontot kapna.',
    again: 'Kiosztom újra',
    startNew: 'Új hétfő indítása',
  },

  wall: {
    open: 'Fali kijelző',
    leave: 'Vissza a listához',
    fullScreen: 'Teljes képernyő',
  },

  files: {
    title: 'Táblázatok',
    importFile: 'Fájl importálása',
    paste: 'Sorok beillesztése',
    exportCsv: 'CSV exportálása',
  },

  importing: {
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
    times: (name: string, times: number): string =>
      `${name}: ${count(times, 'alkalommal')} szerepel`,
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
  },

  backup: {
    title: 'Biztonsági mentés',
    make: 'Mentés készítése',
    restore: 'Visszaállítás',
    never: 'Még nem készült biztonsági mentés.',
    last: (at: number): string => `Legutóbbi mentés: ${dateTime(at)}.`,
    persistent: 'A böngésző vállalta, hogy megőrzi az adatokat.',
    erasable:
      'A böngésző törölheti az adatokat, ha kevés a hely, vagy sokáig nem használod őket. Készíts mentést hetente.',
    made: {
      whole: 'A mentés letöltve.',
      partial:
        'A mentés letöltve, minden pontszám benne van. Néhány más adat olvashatatlan volt, ezért kimaradt.',
    },
    confirmTitle: 'Visszaállítod ezt a mentést?',
    contents: (at: number, allTime: number, monday: number): string =>
      `Készült: ${dateTime(at)}. Az örökranglistán ${players(allTime)} szerepel, a hétfői listán ${number(monday)}.`,
    warning:
      'Felülírja mindkét ranglistát, az előzményeket, a játékeredményeket, a beállításokat és a pizzatervet. Ez nem vonható vissza.',
    backUpFirst: 'Előbb mentek',
    confirm: 'Minden felülírása',
    restored: {
      whole: 'A mentés visszaállítva.',
      partial:
        'A pontszámok és az eredmények visszaálltak, de néhány beállítást nem sikerült menteni.',
    },
    problems: {
      'not-a-backup': 'Ez a fájl nem az Arcade Night biztonsági mentése. Semmi sem változott.',
      'too-big': 'Ez a fájl nagyobb, mint amekkora egy mentés lehet. Semmi sem változott.',
      unreadable: 'Ez a mentés sérült vagy hiányos. Semmi sem változott.',
      newer:
        'Ez a mentés újabb verzióból való. Az új verzióhoz töltsd újra az oldalt. Semmi sem változott.',
    },
  },
};
