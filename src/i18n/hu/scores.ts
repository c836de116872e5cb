import type { scores as english } from '../en/scores.ts';
import { format } from './format.ts';

const { number, signed, count, dateTime } = format;
const players = (amount: number): string => count(amount, 'játékos');

export const scores: typeof english = {
  titles: { allTime: 'Dicsőségfal', monday: 'Hétfői ranglista' },
  boardPicker: 'Ranglisták',
  boards: { allTime: 'Örökranglista', monday: 'Hétfő' },
  ranking: 'Rangsor',
  headers: { rank: 'Hely', name: 'Név', score: 'Pontszám' },
  openWall: 'Fali kijelző',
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
