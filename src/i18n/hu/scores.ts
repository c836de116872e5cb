import type * as english from '../en/scores.ts';
import { format } from './format.ts';

const { number, signed, count, dateTime, day } = format;

const playerCount = (amount: number): string => count(amount, 'játékos');

export const scores: typeof english.scores = {
  titles: { 'all-time': 'Dicsőségfal', monday: 'Hétfői ranglista' },
  boards: { 'all-time': 'Örökranglista', monday: 'Hétfő' },
  mondayOf: (date) => `Hétfői lista, ${day(date)}`,
  boardList: 'Ranglisták',
  allBoards: 'Minden lista',
  findBoard: 'Lista keresése',
  noBoardMatch: 'Nincs ilyen nevű lista.',
  hidden: 'rejtett',
  hiddenNote: 'Ez a lista nem látszik a fali kijelzőn, és a vendégek sem látják.',
  noBoardTitle: 'Nincs ilyen lista',
  noBoard: 'Ezen a címen nincs látható lista. Lehet, hogy elrejtették, vagy másik játékteremé.',
  allPlayers: 'Játékosok',
  boardHasGone: (name) => `Ez a lista már nincs meg: ${name}. Helyette az első lista látszik.`,
  toScores: 'Tovább a ranglistákhoz',
  backToBoard: 'Vissza a listához',
  photo: {
    label: 'Fotó',
    remove: 'A kép eltávolítása',
    chosen: 'A képet az eredménnyel együtt küldjük.',
    sending: 'A kép küldése…',
    unreadable:
      'Ezt a fájlt a telefon nem tudja képként megnyitni. Válassz másikat, vagy küldd az eredményt kép nélkül.',
    'left-behind': 'A képet nem sikerült elküldeni, ezért az eredmény kép nélkül megy.',
  },
  youHave: (value) => `Az eredményed ezen a listán: ${value}.`,
  notYou: 'Nem te vagy?',
  openWall: 'Fali kijelző',
  manage: 'Kezelés',

  rules: {
    best: 'Legjobb pontszám',
    total: 'Összeg',
    fastest: 'Legjobb idő',
    lowest: 'Legkisebb pontszám',
  },
  ruleNotes: {
    best: 'Mindenkinek a legmagasabb pontszáma számít.',
    total: 'Mindenkinek összeadódnak a pontjai.',
    fastest: 'Mindenkinek a legrövidebb ideje számít.',
    lowest: 'Mindenkinek a legkisebb száma számít: ütések, lépések vagy helyezések.',
  },
  newBoard: {
    open: 'Új lista',
    title: 'Ranglista egy géphez',
    name: 'A lista neve',
    rule: 'Mi számít',
    create: 'Lista létrehozása',
  },

  ranking: 'Rangsor',
  headers: { rank: 'Hely', name: 'Név', score: 'Pontszám' },
  actions: 'Műveletek',
  search: 'Keresés',
  period: 'Időszak',
  periods: { today: 'Ma', month: 'E hónap', all: 'Valaha' },
  empty: {
    today: 'Ma még nincs eredmény. Az első az élre kerül.',
    month: 'Ebben a hónapban még nincs eredmény. Az első az élre kerül.',
    all: 'Ezen a listán még nincs senki. Aki először szerez pontot, az élre áll.',
  },
  removeInAllTime:
    'Játékost a Valaha nézetben lehet törölni a listáról. Egy eredményt a játékos oldalán javíthatsz.',
  noMatch: 'Nincs ilyen név ezen a listán.',
  range: (first, last, total) => `${number(first)}–${number(last)} / ${playerCount(total)}`,
  previousPage: 'Előző oldal',
  nextPage: 'Következő oldal',
  remove: (name) => `${name} törlése`,

  player: 'Játékos',
  points: 'Pont',
  time: 'Idő',
  add: 'Beírás',
  send: 'Beküldés',
  readAs: (value) => `Így értve: ${value}`,
  known: {
    lowest: (name, value) => `${name} legjobbja ${value}. Csak kisebb szám írja felül.`,
    total: (name, value) => `${name} pontszáma most ${value}. Az új pontok ehhez adódnak.`,
    best: (name, value) => `${name} legjobbja ${value}. Csak magasabb pontszám írja felül.`,
    fastest: (name, value) => `${name} legjobbja ${value}. Csak gyorsabb idő írja felül.`,
    guest: (name, value) =>
      `${name} már szerepel ezen a listán (${value}). Ha nem te vagy az, írj hozzá egy betűt vagy becenevet.`,
  },
  minus: 'Mínuszjel',
  similar: (names) => `Új név. Ilyenek már vannak: ${names}`,
  isBanned: (name) => `${name} ki van tiltva, ezért ez az eredmény nem írható be.`,
  invalidDrafts: {
    title: (board) => `Nincs beírva (${board}). Javítsd ki itt, vagy gépelj tovább.`,
    name: 'Kié',
    value: 'Mit ért el',
    enter: 'Beírom',
    drop: 'Eldobom',
  },
  saving: (amount) => `${count(amount, 'eredmény')} mentése…`,
  notSaved: (score) => `Nincs mentve (${score})`,
  save: 'Mentés',
  saved: 'Elmentve',
  retry: 'Újra',
  sendHere: 'Küldés ebbe a játékterembe',
  dismiss: 'Elvetés',
  outbox: {
    title: 'Küldésre vár',
    note: (amount) =>
      `${count(amount, 'eredmény')} ezen az eszközön marad, amíg a játékterem nem válaszol. Semmit sem kell újra beírni.`,
    delete: (name) => `${name} el nem küldött eredményének törlése`,
  },
  damage: {
    found: (amount) =>
      `A tárolt teremben ${number(amount)} sérült változás van, amely nem számít bele a táblákba. Lehetett eredmény, kitiltás vagy egy tábla elrejtése. Nézd át a táblákat, vagy állíts vissza egy mentést.`,
    guests: 'A vendégek addig semmit sem látnak, amíg a tulajdonos ezt meg nem teszi.',
    acknowledge: 'Átnéztem a táblákat',
    closed: 'Egy kis időre zárva',
  },
  wordSearch: 'Szókereső',
  nameProblems: {
    'no-name': 'Írj be egy nevet.',
    'long-name': 'A név legfeljebb 60 karakter lehet, hosszú ékezet- vagy emojiláncok nélkül.',
  },
  timeProblems: {
    empty: 'Írj be egy időt.',
    'not-a-time': 'Ez nem idő. Így írd: 1:23,456.',
    'over-59': 'A perc és a másodperc legfeljebb 59 lehet.',
    'not-positive': 'Az időnek nullánál nagyobbnak kell lennie.',
    'too-large': 'Az idő 1000 óránál kevesebb lehet.',
  },
  problems: {
    malformed: 'A játékterem nem tudta értelmezni ezt a módosítást. Semmi sem változott.',
    'out-of-range': `Egy pontszám túl nagy lenne: a határ ±${number(Number.MAX_SAFE_INTEGER)}. Semmi sem változott.`,
    'board-full': `Egy listára legfeljebb ${playerCount(100_000)} fér, így pedig több lenne. Semmi sem változott.`,
    'hall-full':
      'Importálással legfeljebb 1 000 000 eredmény, visszaállítással legfeljebb 512 MB kerülhet a terembe. Ez több lenne. Semmi sem változott.',
    'too-many-boards': 'Legfeljebb 200 lista lehet. Semmi sem változott.',
    'too-many-leagues': 'Egy játékteremben legfeljebb 500 bajnokság lehet. Semmi sem változott.',
    'league-gone': 'Ez a bajnokság már nincs meg. Semmi sem változott.',
    'board-gone': 'Ez a lista már nem látható. Semmi sem változott.',
    'other-hall':
      'Ezt nem ahhoz a játékteremhez írták be, amelyik most nyitva van. Magától elmegy, ha azt visszaállítják.',
    'board-name-taken': 'Már van ilyen nevű lista. Lehet, hogy rejtett.',
    'league-open':
      'A bajnokság utolsó fordulója még nem kezdődött el, vagy egy eredménye jóváhagyásra vár.',
    'board-in-league':
      'Így egy bajnokság tábla nélkül maradna. Adj neki másik táblát, vagy előbb vond vissza a bajnokságot.',
    'has-scores':
      'Ezen a listán már van eredmény, ezért a lista és a szabálya marad. Elrejteni lehet.',
    'player-gone': 'Ezt a játékost az imént átnevezték vagy törölték. Semmi sem változott.',
    'name-taken': 'Ez a név most egy másik játékosé. Nevezd át egyiküket, vagy vond össze őket.',
    'player-banned': 'Ez a játékos ki van tiltva. Előbb oldd fel a kitiltást.',
    'name-unusable': 'Ez a név itt nem használható. Válassz másikat.',
    'wrong-kind': 'Így pontok és idők keverednének egy listán. Semmi sem változott.',
    'dated-totals':
      'Az összpontszám nem egy naphoz tartozik, ezért nem lehet dátuma. Semmi sem változott.',
    'game-counted': 'Ennek a szókeresőnek a pontjai már a listán vannak.',
    'bonus-repeated': 'Ezen a hétfőn már kiosztották a bónuszt.',
    'nobody-there': 'A hétfői listán még nincs senki.',
    unchanged: 'Már most is így van. Semmi sem változott.',
    overtaken:
      'Valaki más előbb módosította, ezért nem történt semmi. Nézd meg, majd próbáld újra.',
    'not-loaded':
      'A ranglista nem töltődött be. Ellenőrizd a kapcsolatot, majd töltsd újra az oldalt.',
    offline:
      'Nincs kapcsolat a játékteremmel. Eredményt most is be lehet írni: magától elmegy, ha visszajön a kapcsolat. Minden másnak várnia kell.',
    'no-socket':
      'A szerver válaszol, de az élő frissítések nem jutnak át. Ez a hálózat vagy egy proxy tiltja a WebSocketet, vagy a szervernek --public-url kell. Próbálj másik hálózatot, vagy szólj a játékterem tulajdonosának.',
    cancelled:
      'Nem vártad meg a választ, de a játékterem ettől még menthette. Ha újra próbálod, akkor is csak egyszer számít.',
    closed:
      'A terem tulajdonosának előbb át kell néznie az eredményeket. Utána maguktól újra megjelennek.',
    'not-allowed': 'Ennek az eszköznek ehhez nincs joga. Szólj a játékterem tulajdonosának.',
    'bad-link':
      'Ezt a linket már felhasználták, egy óránál régebbi, vagy másik játékteremé. Kérj újat egy tulajdonostól, vagy indítsd újra a szervert.',
    'no-race': 'Ez a verseny már lezárult.',
    'race-on': 'Éppen folyik egy verseny. Előbb fejezd be.',
    'race-full': 'Egy versenyben legfeljebb 200 játékos indulhat, és ez megtelt.',
    'no-racers': 'Még senki sem csatlakozott.',
    'name-removed': 'Ez a név itt nem használható. Válassz másikat.',
    'too-fast': 'Ez túl sok volt egyszerre. Várj egy kicsit, majd próbáld újra.',
    'waiting-list-full':
      'Túl sok eredmény vár jóváhagyásra. Szólj a személyzetnek, majd próbáld újra.',
    'server-full':
      'A szerver lemeze megtelt, ezért nem sikerült a mentés. A korábbi eredmények épek.',
    'server-failed': 'A szerver adatbázisa nem válaszol, ezért nem sikerült a mentés.',
    outdated: 'A szerveren az Arcade Night másik verziója fut. Töltsd újra az oldalt.',
  },

  history: {
    title: 'Előzmények',
    board: 'Lista',
    everyBoard: 'Minden lista',
    player: 'A játékos neve',
    newer: 'Újabbak',
    older: 'Régebbiek',
    undo: 'Visszavonás',
    redo: 'Mégis',
    takeBack: 'Visszavétel',
    putBack: 'Visszatétel',
    'take-back': (what) => `Visszavéve: ${what}`,
    'put-back': (what) => `Visszatéve: ${what}`,
    correct: (name, was, value) => `${name}: ${was} javítva erre: ${value}`,
    giveScore: (from, was, to, value) => `${from} (${was}) javítva erre: ${to} (${value})`,
    setTotal: (name, was, value) => `${name} összege ${was} helyett ${value}`,
    ban: (name) => `${name} kitiltva`,
    nothing: 'Még nem volt módosítás.',
    nothingFor: (name) => `Nincs módosítás ezzel a névvel: ${name}. A teljes nevet írd be.`,
    nothingToUndo: 'Nincs mit visszavonni.',
    undone: (at) => `Visszavonva: ${dateTime(at)}`,
    corrected: 'javítva',
    superseded: 'az összpontszám marad, mert később állították be',
    late: 'késve érkezett',
    boards: (amount) => count(amount, 'lista'),
    fixed: {
      'has-scores': 'Nem vonható vissza, amíg van rajta eredmény',
      'owner-only': 'Csak a tulajdonos vonhatja vissza',
      removed: 'A játékos oldalán tehető vissza',
      'only-text': 'Az 1. verzióból: nem vonható vissza',
    },
    points: (name, points, score) => `${name} ${signed(points)}, összesen ${number(score)}`,
    firstScore: (name, value) => `${name}: ${value}`,
    newBest: (name, value) => `${name}: ${value}, új egyéni csúcs`,
    bestStands: (name, value, best) => `${name}: ${value}. A legjobbja marad: ${best}`,
    game: (name, points) => `${name} ${signed(points)} a szókeresőből`,
    replace: (name, was, value) => `${name}: ${was} helyett ${value}`,
    remove: (name, value) => `${name} törölve (${value})`,
    rename: (from, to) => `${from} új neve: ${to}`,
    merge: (from, into) => `${from} összevonva vele: ${into}`,
    bonus: (amount) => `Hétfői bónusz ${count(amount, 'játékosnak')}`,
    'new-monday': (amount) => `Új hétfő, az előzőn ${playerCount(amount)} volt`,
    import: (amount) => `${count(amount, 'eredmény')} importálva`,
    race: (amount) => `${playerCount(amount)} versenyeredménye`,
    'brought-in': (amount) => `${playerCount(amount)} áthozva egy böngészőből`,
    newBoard: (name) => `Új lista: ${name}`,
    renameBoard: (name) => `A lista új neve: ${name}`,
    boardRule: (rule) => `Új szabály: ${rule}`,
    moveBoard: (place) => `A lista új helye: ${number(place)}.`,
    hideBoard: 'Lista elrejtve',
    showBoard: 'A lista újra látható',
    hallName: (name) => `A játékterem neve: ${name}`,
    setUp: (amount) => `${number(amount)} lista hozzáadva`,
    note: 'A vendégeknek szóló üzenet módosítva',
    trust: (isOn) => `Bizalom a törzsvendégekben: ${isOn ? 'be' : 'ki'}kapcsolva`,
    trusted: 'törzsvendégtől, jóváhagyás nélkül',
    newLeague: (name) => `Új bajnokság: ${name}`,
    crown: (name) => `Bajnokavatás: ${name}`,
    editLeague: (name) => `Bajnokság módosítva: ${name}`,
    hideLeague: (name) => `Bajnokság elrejtve: ${name}`,
    showLeague: (name) => `Bajnokság újra látható: ${name}`,
    damageSeen: 'Sérült változások tudomásul véve',
    noHallName: 'A játékterem neve törölve',
    timeZone: (zone) => `Új időzóna: ${zone}`,
  },

  monday: {
    title: 'Napzárás',
    bonus: 'Bónusz kiosztása',
    neverApplied: 'A bónusszal mindenki 100 pontot kap. Még nem volt kiosztva.',
    lastApplied: (at) => `A bónusszal mindenki 100 pontot kap. Legutóbb kiosztva: ${dateTime(at)}.`,
    againTitle: 'Újra kiosztod a bónuszt?',
    againNote: 'Ezen a hétfőn már ki lett osztva. Mindenki újabb 100 pontot kapna.',
    again: 'Kiosztom újra',
    startNew: 'Új hétfő indítása',
    overdue: (date) =>
      `Ezek az eredmények régiek (${day(date)}). Lezárod őket, mielőtt újakat írsz be?`,
    file: 'Lezárom, és újat kezdek',
    past: 'Korábbi hétfők',
    nonePast: 'Még nincs. Amikor új hétfő indul, az előző a rangsorával együtt ide kerül.',
    open: (amount) => `A lista megnyitása: ${playerCount(amount)}`,
  },

  posting: {
    allTime: 'A pontok az örökranglistára kerülnek.',
    mondayToo: 'Hétfőn játszottad: a pontok az örökranglistára és a hétfői listára is felkerülnek.',
    outbox: 'Nincs kapcsolat a játékteremmel. A pontok megmaradnak, és maguktól elmennek.',
    waiting: 'Elküldve. A pontok akkor számítanak, ha a személyzet jóváhagyja őket.',
    undone: 'Ezeket a pontokat levették a listáról. Újra beírhatod őket.',
    declined: 'A személyzet elutasította ezeket a pontokat.',
  },
};

export const players: typeof english.players = {
  noMatch: 'Nincs ilyen nevű játékos.',
  bannedMark: 'kitiltva',
  noScoresMark: 'nincs eredménye',
  unknownTitle: 'Nincs ilyen játékos',
  unknown: 'Ezen a címen a játékterem nem mutat játékost.',

  places: 'Helyezések',
  noPlaces: 'Most egyik listán sem szerepel.',
  nextPlace: 'Következő hely',
  toBeat: (value, rank) => `${format.number(rank)}. helyhez ezt kell megdönteni: ${value}`,
  leads: 'Az élen áll',
  setTotalNote:
    'Az új összpontszám a játékos korábbi pontjainak helyére lép. A mai és az e havi állás nem változik.',
  setTotalOn: (board) => `Összeg beállítása: ${board}`,

  scores: 'Eredmények',
  noDay: 'nap nélkül',
  total: 'beállított összpontszám',
  takenBack: 'Visszavéve',
  correct: (value) => `Javítás: ${value}`,
  correctTitle: (board) => `Eredmény javítása: ${board}`,
  correctNote: 'Az eredmény napja megmarad. Ha másé, írd át a nevet.',
  supersededNote:
    'Az eredmény napja megmarad, és ott változik. A játékos összpontszáma marad, mert később állították be.',
  score: 'Eredmény',

  rename: 'Átnevezés',
  renameTitle: (name) => `${name} új neve`,
  renameNote: 'A név minden listán megváltozik.',
  name: 'Név',
  merge: 'Összevonás',
  mergeTitle: (name) => `${name} összevonása egy másik játékossal`,
  mergeWith: 'A másik játékos',
  chooseOther: 'Írd be annak a nevét, akihez az eredmények kerülnek.',
  mergeNote: (name, other) =>
    `${other} egy másik játékos. Ha ugyanarról az emberről van szó, az összevonással ${other} megkapja ${name} összes eredményét. Ez visszavehető.`,
  mergeInto: (other) => `Összevonás vele: ${other}`,
  ban: 'Kitiltás',
  liftBan: 'Kitiltás feloldása',
  bannedNote:
    'Ez a játékos ki van tiltva, és egyik listán sem szerepel. Az eredményei megmaradnak, újat nem írhat be.',
};

export const manage: typeof english.manage = {
  board: {
    title: 'Ez a lista',
    name: 'A lista mostani neve',
    rename: 'Átnevezés',
    hidesLeagues: (names) => `Amíg ez a lista rejtett, a bajnokságai is azok: ${names}.`,
    hide: 'Lista elrejtése',
    show: 'Lista megjelenítése',
  },

  setup: {
    title: 'A játékterem beállítása',
    offer: 'Nevezd el a játéktermet, és másold be a gépeit: mindegyik saját listát kap.',
    machines: 'Gépek',
    machinesNote: 'Írd vagy másold be a nevüket, soronként egyet.',
    noMachines: 'Adj meg legalább egy új gépet.',
    known: 'Ez már megvan.',
    rules: 'Válaszd ki, melyiken mi számít. Az első eredmény után ez már nem változtatható.',
    create: 'A játékterem létrehozása',
    ready: 'A játékterem készen áll',
    more: 'További gépek hozzáadása',
    add: 'A gépek hozzáadása',
    next: {
      title: 'A következő lépések',
      wall: 'Tedd ki a fali kijelzőt a tévére.',
      cards: 'Ragassz minden gépre egy kártyát, amelyet a vendégek beolvashatnak.',
      staff: 'A személyzet is beírhat és jóváhagyhat eredményeket.',
      addStaff: 'Személyzet hozzáadása',
    },
  },

  hall: {
    title: 'A játékterem',
    name: 'A játékterem neve',
    up: (board) => `Feljebb: ${board}`,
    down: (board) => `Lejjebb: ${board}`,
    timeZone: 'Időzóna',
    note: 'A játékterem napja ebben az időzónában 05:00-kor ér véget.',
  },

  backup: {
    title: 'Biztonsági mentés',
    make: 'Mentés készítése',
    restore: 'Visszaállítás',
    never: 'Itt még nem töltöttek le biztonsági mentést.',
    last: (at) => `A legutóbbi letöltés indítása: ${dateTime(at)}.`,
    onServer: 'Az eredményeket a szerver tárolja. Tarts mentést egy másik eszközön is.',
    persistent: 'A böngésző vállalta, hogy megőrzi az adatokat.',
    erasable:
      'A böngésző törölheti az adatokat, ha kevés a hely, vagy sokáig nem használod őket. Készíts mentést hetente.',
    made: {
      whole: 'A letöltés elindult. Nézd meg, hogy megvan-e a fájl.',
      partial:
        'A letöltés elindult, minden eredménnyel. Néhány más adat olvashatatlan, ezért kimaradt. Nézd meg, hogy megvan-e a fájl.',
    },
    confirmTitle: 'Visszaállítod ezt a mentést?',
    contents: (at, boards, amount) =>
      `Készült: ${dateTime(at)}. ${count(boards, 'lista')} és ${count(amount, 'eredmény')} van benne.`,
    warning:
      'Felülír minden ranglistát, az előzményeket, a játékeredményeket, a szólistákat, a beállításokat és a pizzatervet.',
    hallWarning: 'Felülír minden ranglistát és az előzményeket.',
    gameWarning: 'A félbehagyott szókeresőd elvész.',
    working: 'Folyamatban…',
    keepsCopy: 'Amit felülír, az megmarad, és a visszaállítás visszavonásával visszahozható.',
    dropsCopy: (at) =>
      `Ez annak a helyére lép, amit az előző visszaállítás (${dateTime(at)}) megőrzött.`,
    undo: {
      action: 'A visszaállítás visszavonása',
      title: 'Visszavonod a visszaállítást?',
      bringsBack: (at) => `Minden olyan lesz, mint a visszaállítás (${dateTime(at)}) előtt.`,
      newer: (amount) => `A mostani játékteremben azóta ${count(amount, 'új eredmény')} született.`,
      kept: 'A mostani játékterem megmarad, így ez is visszavonható.',
    },
    undone: {
      whole: 'A visszaállítás visszavonva.',
      partial: 'Az eredmények visszakerültek. Néhány más adat úgy maradt, ahogy volt.',
    },
    server: {
      title: 'Mentések a szerveren',
      none: 'A szerveren még nincs mentés.',
      choose: 'Kiválasztás',
      scores: (amount) => count(amount, 'eredmény'),
      kinds: {
        backup: 'Napi mentés',
        damaged: 'Sérült bejegyzéseket tartalmaz',
        replaced: 'Visszaállításkor vagy helyreállításkor félretéve',
      },
    },
    raceWarning: 'A megnyitott verseny bezárul.',
    waitingWarning: (amount: number): string =>
      `A vendégek ${count(amount, 'eredménye')} el lesz utasítva, mert a mentésből hiányzik a listája.`,
    noCopy: 'A mostani játékterem sérült, ezért nem készülhet róla másolat. Így is felülírod?',
    confirmWithoutCopy: 'Felülírás másolat nélkül',
    reading: 'A mentés ellenőrzése…',
    restoring: 'Visszaállítás…',
    confirm: 'Minden felülírása',
    restored: {
      whole: 'A mentés visszaállítva.',
      partial:
        'A pontszámok visszaálltak. Néhány más adat változatlan maradt: újabb verzióból való, vagy nem sikerült menteni.',
    },
    problems: {
      'not-a-backup': 'Ez a fájl nem az Arcade Night biztonsági mentése. Semmi sem változott.',
      'bad-name':
        'A mentésben üres, túl hosszú vagy rejtett karaktert tartalmazó név van. Semmi sem változott.',
      'too-big': 'Ez a fájl nagyobb, mint amekkora egy mentés lehet. Semmi sem változott.',
      unreadable: 'Ez a mentés sérült vagy hiányos. Semmi sem változott.',
      newer:
        'Ez a mentés újabb verzióból való. Az új verzióhoz töltsd újra az oldalt. Semmi sem változott.',
    },
  },
};
