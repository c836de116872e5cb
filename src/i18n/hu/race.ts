import type { race as english } from '../en/race.ts';
import { format } from './format.ts';

const { number, count } = format;
const pupils = (amount: number): string => count(amount, 'tanuló');

export const race: typeof english = {
  timed: {
    title: 'Élő verseny',
    name: 'Verseny',
    people: (amount) => count(amount, 'játékos'),
    join: 'Szállj be a versenybe',
    rules:
      'Húzd végig a szót a táblán: kanyarodhat is. Az élet fogy, a találat visszaad belőle, és a legtöbb szó nyer.',
    begun: 'Elkezdődött a versenyed!',
    start: 'Rajt',
    again: 'Még egy kör',
  },
  lesson: {
    title: 'Élő óra',
    name: 'Óra',
    people: pupils,
    join: 'Csatlakozz az órához',
    rules: 'Húzd végig a szót a táblán: kanyarodhat is. Nem kell sietni, és kérhetsz segítséget.',
    begun: 'Elkezdődött az órád!',
    start: 'Óra indítása',
    again: 'Óra megismétlése',
  },

  needsServer:
    'A versenyhez megosztott játékterem kell: indítsd az Arcade Nightot a --share kapcsolóval, és nyisd meg a kiírt címet.',
  offline: 'Nincs kapcsolat a játékteremmel. Ez az oldal magától visszatér.',
  standings: 'A verseny állása',
  words: 'Szavak',
  away: 'távol',
  getReady: 'Felkészülni',
  go: 'Rajt!',
  foundOf: (found, total) => `${number(found)} / ${count(total, 'szó')}`,
  alsoInPlace: (place, names) => `Szintén ${number(place)}. helyezett: ${format.someOf(names)}`,

  noRace: 'Most nincs verseny. Ha a személyzet indít egyet, itt megjelenik.',
  join: 'Csatlakozom',
  changeName: 'Névcsere',
  saveName: 'Mentés',
  leave: 'Kilépek',
  news: {
    taken: (name) =>
      `Ez a név foglalt: ${name}. Válassz másikat, vagy ha a hely a tiéd, kérd vissza a személyzettől.`,
    blocked: (name) =>
      `Ezt a nevet a személyzetnek kell jóváhagynia: ${name}. Várj egy kicsit, vagy válassz másikat.`,
    refused: (name) => `A személyzet nem engedte ezt a nevet: ${name}. Válassz másikat.`,
    outdated: (name) =>
      `Lejárt a kérésed, mielőtt a személyzet döntött volna erről a névről: ${name}. Kérheted újra.`,
    'seat-given': (name) =>
      `A személyzet másik telefonnak adta ${name} helyét. Ha a tiéd, csatlakozz ezzel a névvel, és kérd vissza.`,
    removed: (name) =>
      `A személyzet levette a listáról ezt a nevet: ${name}. Másik névvel újra csatlakozhatsz.`,
  },
  joined: (name) => `Bent vagy, ${name}!`,
  waiting: (people) => `Eddig ${people}. Várjuk a kezdést…`,
  late: 'Ebbe már nem lehet beszállni. Aki most csatlakozik, a következőben indul.',
  inNext: 'Ez nélküled kezdődött. Maradj ezen az oldalon, és a következőben indulsz.',
  playNow: 'Játszom',
  place: (place, total) => `${number(place)}. hely / ${number(total)}`,
  setBack: 'Néhány lépés túl későn ért be.',
  playOn: 'Nincs kapcsolat. Játssz tovább!',
  notFinal: 'A helyezésed még változhat.',
  stayForNext: 'A következő versenyhez maradj ezen az oldalon.',
  lessonOver: 'Vége az órának',

  intro:
    'Mindenki ugyanazokon a táblákon játszik a saját telefonján, a fali kijelző pedig mutatja, ki vezet.',
  newWords: { title: 'Más szavakkal', race: 'Új verseny', lesson: 'Új óra' },
  changeWords: { title: 'A szavak cseréje', race: 'Verseny ezekkel', lesson: 'Óra ezekkel' },
  chooseOwnList: 'Órához válaszd valamelyik saját listádat.',
  makeOwnList: 'Órához előbb készíts saját szólistát a szókeresőben.',
  phases: {
    lobby: 'A vendégek a fali kijelző kódjával csatlakoznak. Indítsd el, ha mindenki bent van.',
    running: 'Folyamatban. Akkor is megy tovább, ha elhagyod ezt az oldalt.',
    final: 'Az eredmény végleges.',
  },
  end: 'Befejezés most',
  waitingFor: (names) =>
    names.length > 0
      ? `Legfeljebb két percig várunk még: ${format.someOf(names)}…`
      : 'Az eredmény mindjárt végleges…',
  finish: 'Befejezés nélkülük',
  close: 'Lezárás',
  results: {
    seeBoard: 'Az eredmények a ranglistán',
    takeBack: 'Az eredmény visszavonása',
    putBack: 'Az eredmény visszaállítása',
    takenBack: 'A személyzet visszavonta ezt az eredményt.',
    notRecorded: 'Az eredmény nem került fel a játékterem ranglistájára.',
    tryAgain: 'Újrapróbálom',
    lacksBoard:
      'A játékterembe nem fér több ranglista, és ennek a szólistának még nincs. Az eredmény csak itt és a fali kijelzőn látszik, a következő versenyig.',
  },
  scanToJoin: 'Olvasd be, és játssz',
  nobodyYet: 'Még senki',
  inNextRace: 'A következőben indul',
  absent: 'Távol van, nem játszik',
  removed: 'Eltávolítva',
  putBack: 'Visszateszem',
  wasRemoved: (name) => `Eltávolítottad: ${name}.`,
  undo: 'Visszavonás',
  requests: {
    title: 'Döntésre váró nevek',
    reasons: { taken: 'Valaki más kéri ezt a helyet', blocked: 'Ez a név illetlen lehet' },
    inUse: 'Valaki más kéri ezt a helyet, pedig használják',
    inUseWarning: (name) =>
      `${name} éppen használja ezt a helyet. Ha átadod, a másik telefoné lesz a név és a játék, ${name} pedig értesítést kap.`,
    grants: { taken: 'Átadom a helyet', blocked: 'Beengedem' },
    refuse: 'Elutasítás',
  },
  pupils: 'Tanulók',
  finished: 'Kész',
  report: {
    saved: 'Az órák kimutatásai',
    hardest: 'A legnehezebb szavak',
    stuck: (amount) => `${pupils(amount)} elakadt rajta`,
    average: (time) => `átlagosan ${time}`,
    foundBy: (amount) => `${pupils(amount)} találta meg`,
    hinted: (amount) => `${pupils(amount)} kért segítséget`,
    misses: (amount) => count(amount, 'hiba'),
    kept: 'Az utolsó tíz kimutatás megmarad, és a mentésekbe is bekerül.',
    download: 'CSV letöltése',
    delete: 'A kimutatás törlése',
    deleteWarning: 'A tanulók neve és eredménye végleg törlődik.',
    csv: {
      columns: ['Név', 'Szó', 'Másodperc', 'Segítség', 'Hiba', 'Megtalálta'],
      yes: 'igen',
      no: 'nem',
    },
  },

  newestShown: (amount) => `a legutóbbi ${number(amount)}:`,
  podium: 'Dobogó',
  foundTogether: 'megtalált szó összesen',
  classProgress: 'Itt tart az osztály',
  wellDone: 'Szép munka, mindenki!',
  finishedOf: (finished, total) => `Kész: ${number(finished)} / ${number(total)}`,
};
