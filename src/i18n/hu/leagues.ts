import type { leagues as english } from '../en/leagues.ts';
import { format } from './format.ts';

const { number } = format;

export const leagues: typeof english = {
  hall: 'A játékterem',
  toHall: 'Vissza a játékteremhez',
  you: 'Te',
  ownPlace: (rank, players) => `Te: ${number(rank)}. hely (${number(players)} játékos)`,
  machines: 'Gépek',
  noLeader: 'Még nincs eredmény',
  lists: { current: 'Bajnokságok', past: 'Korábbi bajnokságok' },

  begins: (day) => `Kezdés: ${day}`,
  daysLeft: (days) => `Még ${number(days)} nap`,
  lastDayToday: 'Ma este ér véget',
  closing: 'Véget ért, az utolsó eredmények jóváhagyásra várnak',
  ended: (day) => `Véget ért: ${day}`,
  leading: 'Az élen',
  champions: (amount) => (amount > 1 ? 'Bajnokok' : 'Bajnok'),
  points: (amount) => `${number(amount)} pont`,
  place: (rank) => `${number(rank)}. hely`,

  standings: 'A bajnokság állása',
  empty: 'Ezeken a napokon senkinek sincs eredménye ezeken a gépeken.',
  doesNotCount: 'nem számít',
  rules: (points, best) =>
    `Gépenként az első helyek ${points.map((each) => number(each)).join(', ')} pontot érnek, utánuk minden hely eggyel kevesebbet. ${
      best === null ? 'Minden gép számít.' : `Mindenkinek a legjobb ${number(best)} gépe számít.`
    }`,
  hiddenNote: 'Ezt a bajnokságot a vendégek és a fali kijelző nem látják.',
  hiddenByBoard:
    'A bajnokság egyik listája rejtett, ezért a vendégek és a fali kijelző a bajnokságot sem látják.',
  unknownTitle: 'Nincs ilyen bajnokság',
  unknown: 'Ezen a címen a játékterem nem mutat bajnokságot.',

  newLeague: 'Új bajnokság',
  edit: 'Szerkesztés',
  hide: 'Elrejtés',
  show: 'Megjelenítés',
  runAgain: 'Újra, a jövő hónapban',
  exportCsv: 'Mentés CSV-be',
  form: {
    name: 'A bajnokság neve',
    first: 'Első nap',
    last: 'Utolsó nap',
    points: 'Pontok helyezés szerint',
    pointsNote: 'Az utolsó szám után minden hely egy ponttal kevesebbet ér.',
    boardsThatCount: 'Beszámító listák száma',
    all: 'Mind',
    countNote: 'Ha 3, mindenkinek csak a három legjobb listája adódik össze.',
    chooseAll: 'Mindegyik',
    chooseNone: 'Egyik sem',
    noMachines: 'A bajnokság a saját listáidon zajlik. Előbb hozz létre egy új listát.',
    mendFirst: 'Előbb javítsd ki, amit fent jeleztünk.',
    create: 'Bajnokság létrehozása',
    save: 'Mentés',
    problems: {
      'no-boards': 'Válassz legalább egy listát.',
      'too-many-boards': 'Egy bajnokságban legfeljebb 40 lista lehet.',
      'no-day': 'Válassz egy napot.',
      'ends-first': 'Az utolsó nap nem lehet az első előtt.',
      'bad-points': 'Írj legfeljebb 100 egész számot 0 és 1 000 000 között, így: 100, 90, 85.',
      'points-rise': 'Egy rosszabb hely nem érhet több pontot, mint az előtte lévő.',
      'bad-count':
        'Írj egy számot 1 és a kiválasztott listák száma között, vagy hagyd üresen, ha mind számít.',
    },
  },
};
