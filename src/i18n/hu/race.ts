import type { race as english } from '../en/race.ts';
import { format } from './format.ts';

const { number, count } = format;
const players = (amount: number): string => count(amount, 'játékos');

export const race: typeof english = {
  title: 'Élő verseny',
  needsServer:
    'A versenyhez megosztott játékterem kell: indítsd az Arcade Nightot a --share kapcsolóval, és nyisd meg a kiírt címet.',
  outOfTouch:
    'Nincs kapcsolat a játékteremmel. A verseny folytatódik, és ez az oldal magától visszatér.',
  standings: 'A verseny állása',
  words: 'Szavak',
  away: 'távol',
  players,
  getReady: 'Felkészülni',
  go: 'Rajt!',
  foundOf: (found, total) => `${number(found)} / ${count(total, 'szó')}`,

  noRace: 'Most nincs verseny. Ha a kezelő indít egyet, itt megjelenik.',
  joinRace: 'Szállj be a versenybe',
  joinLesson: 'Csatlakozz az órához',
  yourName: 'A neved',
  join: 'Csatlakozom',
  removed: 'A kezelő levett a listáról. Másik névvel újra csatlakozhatsz.',
  asked: {
    taken: (name) =>
      `Ez a név foglalt: ${name}. Válassz másikat, vagy ha a hely a tiéd, kérd vissza a kezelőtől.`,
    blocked: (name) =>
      `Ezt a nevet a kezelőnek kell jóváhagynia: ${name}. Várj egy kicsit, vagy válassz másikat.`,
  },
  joined: (name) => `Bent vagy, ${name}!`,
  waiting: (amount) => `Eddig ${players(amount)}. Várjuk a rajtot…`,
  raceRules:
    'Húzd végig a szót a táblán: kanyarodhat is. Az élet fogy, a találat visszaad belőle, és a legtöbb szó nyer.',
  lessonRules:
    'Húzd végig a szót a táblán: kanyarodhat is. Nem kell sietni, és kérhetsz segítséget.',
  late: 'Ez már elkezdődött. Aki most csatlakozik, a következőben indul.',
  place: (place, total) => `${number(place)}. hely / ${number(total)}`,
  setBack: 'Néhány lépés túl későn ért be.',
  playOn: 'Nincs kapcsolat. Játssz tovább!',
  gameOver: 'Vége a játéknak',
  notFinal: 'A helyezésed még változhat.',
  stayForNext: 'A következő versenyhez maradj ezen az oldalon.',
  allDone: 'Mind megvan',
  lessonOver: 'Vége az órának',

  intro:
    'Mindenki ugyanazokon a táblákon játszik a saját telefonján, a fali kijelző pedig mutatja, ki vezet.',
  another: 'Más szavakkal',
  wordList: 'Szólista',
  newRace: 'Új verseny',
  newLesson: 'Új óra',
  chooseOwnList: 'Órához válaszd valamelyik saját listádat.',
  makeOwnList: 'Órához előbb készíts saját szólistát a szókeresőben.',
  heading: (isLesson, list) => [isLesson ? 'Óra' : 'Verseny', list].filter(Boolean).join(': '),
  phases: {
    lobby: 'A vendégek a fali kijelző kódjával csatlakoznak. Indítsd el, ha mindenki bent van.',
    running: 'Folyamatban. Akkor is megy tovább, ha elhagyod ezt az oldalt.',
    closing: 'Legfeljebb 15 másodpercig várjuk a késő lépéseket…',
    final: 'Az eredmény végleges.',
  },
  start: 'Rajt',
  end: 'Befejezés most',
  again: 'Még egy kör',
  close: 'Lezárás',
  seeBoard: 'Az eredmények a ranglistán',
  scanToJoin: 'Olvasd be, és játssz',
  nobodyYet: 'Még senki',
  inNextRace: 'A következőben indul',
  requests: {
    title: 'Döntésre váró nevek',
    reasons: {
      taken: 'Valaki más kéri ezt a helyet',
      blocked: 'Ezt a nevet a tiltólista megfogta',
    },
    grants: { taken: 'Átadom a helyet', blocked: 'Beengedem' },
    refuse: 'Elutasítás',
  },
  pupils: 'Tanulók',
  finished: 'Kész',
  report: {
    title: 'A leglassabban megtalált szavak',
    nothingYet: 'Még egy szó sincs meg.',
    found: (amount, time) => `Átlagosan ${time}, ${count(amount, 'tanuló')} találta meg`,
    notFound: 'Még nincs meg',
    hinted: (amount) => `${count(amount, 'tanuló')} kért segítséget`,
    notKept: 'A kimutatás elvész, ha lezárod az órát, vagy újat indítasz.',
    download: 'CSV letöltése',
    columns: ['Név', 'Szó', 'Másodperc', 'Segítség', 'Hiba'],
  },

  podium: 'Dobogó',
  foundTogether: 'megtalált szó összesen',
  classProgress: 'Itt tart az osztály',
  wellDone: 'Szép munka, mindenki!',
  finishedOf: (finished, total) => `Kész: ${number(finished)} / ${number(total)}`,
};
