import type * as english from '../en/game.ts';
import { format, words } from './format.ts';

const { number, count, duration } = format;

export const game: typeof english.game = {
  title: 'Szókereső',
  tagline: 'Találj meg minél több szót, mielőtt elfogy a csík!',
  demo: {
    word: 'ALMA',
    filler: 'ZPNVEKDÖ',
    label: 'Az ALMA szó, két kanyarral kijelölve',
  },
  rules: {
    trace:
      'Húzd végig az ujjad a betűkön, vagy koppints rájuk. A szó kanyarodhat fel, le, balra és jobbra.',
    timed:
      'Minden szó 10%-ot tölt az életerő csíkjára, de az egyre gyorsabban fogy. A hiba 5%-ba kerül.',
    untimed: 'Nincs óra, és a hiba nem kerül semmibe. Ha elakadsz, kérj segítséget.',
  },
  keys: 'Billentyűzet: a nyilakkal lépsz, a szóköz elkezdi a kijelölést, az Enter ellenőrzi, az Esc törli.',
  start: 'Indítás',
  options: 'Beállítások',
  modes: {
    classic: 'Klasszikus',
    daily: 'Napi futam',
    practice: 'Gyakorlás',
    lesson: 'Lecke',
    challenge: 'Kihívás',
    puzzle: 'Rejtvény',
    'past-puzzle': 'Korábbi rejtvény',
  },
  daily: {
    puzzle: 'Mai rejtvény',
    numbered: (which?: number): string => (which ? `${number(which)}. rejtvény` : 'Rejtvény'),
    next: (hours, minutes) => `A következő ${number(hours)} óra ${number(minutes)} perc múlva jön.`,
    streaks: (current: number, longest: number): string =>
      `Sorozat: ${count(current, 'nap')}. A leghosszabb: ${count(longest, 'nap')}.`,
    noStreak: 'Fejtsd meg, és elindul a sorozatod.',
  },
  words,
  statistics: 'Statisztika',
  medals: { bronze: 'Bronzérem', silver: 'Ezüstérem', gold: 'Aranyérem' },
  moreFor: {
    bronze: (left: number): string => `Még ${number(left)} a bronzig`,
    silver: (left: number): string => `Még ${number(left)} az ezüstig`,
    gold: (left: number): string => `Még ${number(left)} az aranyig`,
  },
  lastGame: (found: number): string => `Az előző játékod: ${words(found)}`,
  teachers: 'Tanároknak',
  teachersNote: 'Leckék és feladatlapok',
  lists: { en: 'Angol', hu: 'Magyar', bn: 'Bengáli', own: 'Saját szavak' },
  sound: 'Hang',
  wordsFailed:
    'A szavakat nem sikerült betölteni. Ellenőrizd a kapcsolatot, majd töltsd újra az oldalt.',

  grid: 'Betűtábla',
  life: 'Életerő',
  found: 'Találat',
  outOf: (total: number): string => `/ ${number(total)}`,
  pause: 'Szünet',
  paused: 'Áll a játék',
  resume: 'Folytatás',
  hint: 'Segítség',
  dragHint: 'Húzd végig, vagy válts: „Koppintós mód”.',
  rival: (found: number): string => `Ellenfél: ${words(found)}`,
  rivalOut: (found: number): string => `Ellenfél kiesett: ${words(found)}`,

  spoken: {
    clue: (clue: string, letters: number): string => `„${clue}”, ${number(letters)} betű`,
    word: (word: string): string => `Keresd meg: ${word}.`,
    find: (found: number, next: string): string => `Megvan. ${words(found)}. A következő: ${next}.`,
    miss: 'Hiba.',
    life: (life: number): string => `Életerő: ${number(life)}.`,
    low: 'Kevés az életerőd.',
    hint: (letter: string, row: number, column: number): string =>
      `${letter} betű: ${number(row)}. sor, ${number(column)}. oszlop.`,
  },
};

export const gameOptions: typeof english.gameOptions = {
  mode: 'Játékmód',
  wordList: 'Szólista',
  theme: 'Téma',
  themes: {
    all: 'Minden',
    animals: 'Állatok',
    food: 'Ételek',
    nature: 'Természet',
    home: 'Otthon',
    play: 'Iskola és játék',
    town: 'Város',
  },
  modeNotes: {
    classic: 'Egyszerre egy szó, versenyben az idővel.',
    practice: 'Nincs óra, nincs rekord, de van segítség.',
    lesson: 'Minden szó egyszer, külön táblán, segítséggel, óra nélkül.',
    puzzle: 'Legfeljebb tíz szó egy táblán, segítséggel, óra nélkül.',
  },
  tapLetters: 'Koppintós mód',

  pausedNote: 'A betűk rejtve maradnak, amíg nem folytatod.',
  quit: 'Kilépés a játékból',
  quitWarning: 'Ez a játék elvész, és nem számít bele semmibe.',
  quitAnyway: 'Igen, kilépek',
  finish: 'Befejezés',
};

export const gameOver: typeof english.gameOver = {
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

export const invitation: typeof english.invitation = {
  challenge: 'Kihívtak!',
  target: (found: number): string =>
    `Az ellenfeled ${count(found, 'szót')} talált meg. Találsz többet ugyanezeken a táblákon?`,
  words: 'Szólistát kaptál',
  listSize: (size: number): string =>
    `Valaki ${count(size, 'szót')} választott neked. Találd meg mindet!`,
  ownLink: 'Ez a saját linked. Ismered a táblákat, ezért az újabb játék nem számít.',
  answered: (reply: number, first: number): string =>
    `A küldő ${count(reply, 'szót')} talált, az ő kihívója pedig ${count(first, 'szót')}.`,
  you: 'Te',
  rematch: 'Visszavágó',
  rematchNote: 'Játssz új táblákon, aztán küldd el annak a játéknak a linkjét.',
  sameGridsAgain: 'Vagy játszd újra ugyanezeket a táblákat, tét nélkül.',
  cover: 'A szó eltűnik, amint elkezded kijelölni.',
  halfDone: (found: number): string =>
    `Ezen az eszközön valaki már talált ${number(found)} szót ebben a rejtvényben. Indításkor elölről kezdődik.`,
  carryOn: 'Én voltam, folytatom',
  replacesGame: 'Ha ezt elindítod, a szüneteltetett játékod elvész.',
  replacesResult: 'Ez a játék bezárja az előző eredményedet. A Statisztikából újra megnyithatod.',
  backToGame: 'Vissza ahhoz a játékhoz',
  badLink: 'Ez a link nem működik',
  problems: {
    damaged: 'Sérült vagy hiányos. Kérd el újra, és másold ki az egészet.',
    oversized: 'Az Arcade Night nem készít ilyen hosszú linket.',
    newer: 'Az Arcade Night újabb verziójával készült. Az új verzióhoz töltsd újra az oldalt.',
  },
};

export const statistics: typeof english.statistics = {
  empty:
    'Még nincs eredményed. Fejezz be egy időre menő játékot vagy egy napi rejtvényt, és itt megjelenik.',
  games: 'Időre menő játékok',
  words: 'Megtalált szavak',
  best: 'Legjobb játék',
  average: 'Átlag',
  accuracy: 'Pontosság',
  streak: 'Napi sorozat',
  longestStreak: 'Leghosszabb sorozat',
  puzzles: 'Megfejtett rejtvények',
  spread: 'Időre menő játékok érmek szerint',
  noMedal: 'Érem nélkül',
  fromWords: (medal: string, amount: number): string => `${medal}, ${format.number(amount)}+ szó`,
  monthBefore: 'Előző hónap',
  monthAfter: 'Következő hónap',
  open: (when: string): string => `Játék megnyitása: ${when}`,
  recent: 'Legutóbbi játékok',
};

export const puzzle: typeof english.puzzle = {
  wordsToFind: 'Keresendő szavak',
  letters: 'betű',
  isFound: 'megvan',
  keyWord: 'Kulcsszó',
  stars: (stars) => `${number(stars)} csillag a háromból`,
  gridOf: (place: number, grids: number): string =>
    `${number(place)}. tábla, összesen ${number(grids)}`,
  nextGrid: 'Következő tábla',
  bonuses: (found: string): string => `Bónusz: ${found}`,
  rules: {
    riddle:
      'Minden körben egy szó kezdődik. Keresd meg mind a nyolcat és a közös kulcsszót. A szavak kanyarodhatnak.',
    secret: 'Minden bekarikázott betűvel a téma egy szava kezdődik. A szavak kanyarodhatnak.',
    listed: 'Keresd meg a lenti szavakat, bármilyen sorrendben. A hiba nem kerül semmibe.',
  },

  news: {
    find: (word: string, left: number): string => `Megvan: ${word}! Még ${words(left)} van hátra.`,
    repeat: (word: string): string => `Ez már megvan: ${word}.`,
    key: (word, left) => `Megvan a kulcsszó: ${word}! Még ${words(left)} van hátra.`,
    onlyKey: (word) => `Megvan: ${word}! A megmaradt betűk a kulcsszót adják ki.`,
    miss: (letters: string): string => `${letters}: ez nincs a szavak között.`,
    loneClick: 'Tartsd lenyomva a gombot, és húzd végig az egész szón.',
    gridDone: 'Ez a tábla kész!',
  },

  cells: {
    start: 'egy szó első betűje',
    hinted: 'a segítség mutatta meg',
    out: 'üres',
    found: (word: string): string => `megtalált szó része: ${word}`,
  },
  summary: (found: number, hints: number): string =>
    `${words(found)}, ${hints > 0 ? count(hints, 'segítség') : 'segítség nélkül'}`,
  hintedWords: (hinted: string): string => `Segítséggel lett meg: ${hinted}`,
  earlier: 'Korábbi rejtvények',
  earlierNote: 'Válassz egy napot. A sorozatba csak az aznap megfejtett rejtvény számít bele.',
  backToGame: 'A szüneteltetett játékod',
  noPuzzle: 'Itt nincs rejtvény',
  missing: {
    list: 'Ez a szólista nincs meg ezen az eszközön. Kérd el a lista linkjét.',
    address: 'Lehet, hogy a link hibás vagy hiányos.',
    future: 'Az a nap még nem jött el. Gyere vissza akkor!',
  },
  tooAlike:
    'Ezek a szavak túl hasonlók ahhoz, hogy együtt elrejthetők legyenek. Használj kevesebbet, vagy játszd őket leckeként.',
};

export const ownWords: typeof english.ownWords = {
  field: 'Írd vagy másold be a szavakat',
  tooMany: (most: number): string => `Ez túl hosszú. Egy listába legfeljebb ${words(most)} fér.`,
  problems: {
    'too-short': 'Egy szó legalább 2 betűs.',
    'too-long': 'Egy szó legfeljebb 20 betűs lehet.',
    'not-letters': 'A szóban nem lehet számjegy vagy írásjel.',
    repeated: 'Ez a szó már szerepel a listában.',
  },
  play: 'Játék ezekkel',
  link: 'A lista linkje',
  words: 'A lista szavai',
  example: 'A folyó állatai\nvidra - A hátán úszik\ngém - Hosszú a lába',
  readAs: 'Mi áll egy sorban?',
  readings: {
    'word-clue': 'Szó, aztán leírás',
    'word-last': 'Leírás az utolsó oszlopban',
    'clue-word': 'Leírás, aztán szó',
    'first-only': 'Szó, leírás nélkül',
    'label-words': 'Címke, aztán szavak',
    'all-words': 'Csak szavak',
    'single-words': 'Szavak szóközökkel',
  },
  word: (place: number): string => `${number(place)}. szó`,
  clueFor: (word: string): string => `Leírás ehhez: ${word}`,
  addClue: 'Írj hozzá leírást',
  onPaper: 'Papíron',
  onScreens: 'A diákok képernyőjén',
  worksheet: 'Feladatlap',
  grid: 'A feladatlap rácsa',
  blank: 'Írd vagy másold be a szavakat, és itt megjelenik a feladatlap.',
  showKey: 'Megoldás mutatása',
  morePages: (shown: number): string =>
    `Ezen az oldalon ${words(shown)} van. A többi külön oldalakra kerül.`,
  level: 'Merre haladnak a szavak?',
  levels: {
    across: 'Vízszintesen és le',
    diagonals: 'Átlósan is',
    backwards: 'Visszafelé is',
    corners: 'Kanyarodva',
  },
  shuffle: 'Keverés',
  versions: 'Változatok',
  badVersions: (max: number): string => `Írj be egy számot 1 és ${number(max)} között.`,
  name: 'A lista neve',
  opensAs: 'Hogyan játsszák a listát?',
  timed: 'Időre menő játék',
  small: 'Kisbetűk',
  cover: 'A szó eltakarása kijelölés közben',
  straight: 'Egyenes szavak, tíz betűig',
  print: 'Feladatlap nyomtatása',
  sheet: {
    name: 'Név:',
    date: 'Dátum:',
    key: 'Megoldókulcs',
    findWords: 'Keresd meg és karikázd be a szavakat!',
    solveClues: 'Írd le, melyik szóra gondoltunk, majd karikázd be!',
    levels: {
      across: 'A szavak vízszintesen vagy lefelé haladnak.',
      diagonals: 'A szavak vízszintesen, lefelé vagy átlósan haladnak.',
      backwards: 'A szavak egyenesen haladnak, bármerre, visszafelé is.',
      corners: 'A szavak fel, le, balra és jobbra haladnak, és kanyarodhatnak is.',
    },
    version: (version: number): string => `${number(version)}. változat`,
    page: (page: number, pages: number): string => `${number(page)}/${number(pages)}. oldal`,
  },
  showCode: 'QR-kód',
  code: 'A listát megnyitó QR-kód',
  noCode: 'Ez a lista nem fér el egy QR-kódban. Küldd el a linket, vagy bontsd részekre.',
  lists: 'A listáid',
  newList: 'Új lista',
  undo: 'Módosításaim visszavonása',
  keptBeside: (name: string): string =>
    `Ez egy új lista. A korábbi („${name}”) megmaradt a listáid között.`,
  backToList: 'Vissza ahhoz a listához',
  remove: 'Lista törlése',
  removeAnyway: 'Igen, törlöm',
  removeWarning: 'A lista törlődik erről az eszközről. Az elküldött linkek továbbra is működnek.',
};
