import type { leagues as english } from '../en/leagues.ts';
import { format } from './format.ts';

const { number } = format;

export const leagues: typeof english = {
  hall: 'A játékterem',
  toHall: 'Vissza a játékteremhez',
  you: 'Te',
  ownPlace: (rank, players) => `Te: ${number(rank)}. hely (${number(players)} játékos)`,
  hallBoards: 'Az egész játékterem',
  noLeader: 'Még nincs eredmény',
  lists: { current: 'Bajnokságok', past: 'Korábbi bajnokságok' },

  begins: (day) => `Kezdés: ${day}`,
  daysLeft: (days) => `Még ${number(days)} nap`,
  lastDayToday: 'Ma este ér véget',
  closing: 'Véget ért, az utolsó eredmények jóváhagyásra várnak',
  ended: (day) => `Véget ért: ${day}`,
  leading: 'Az élen',
  champions: (amount) => (amount > 1 ? 'Bajnokok' : 'Bajnok'),
  points: (amount) => `${number(amount, 2)} pont`,
  place: (rank) => `${number(rank)}. hely`,

  standings: 'A bajnokság állása',
  empty: 'Ezeken a napokon senkinek sincs eredménye ezeken a listákon.',
  doesNotCount: 'nem számít',
  rules: {
    board: (points) =>
      `Pontok listánként, az első helytől: ${points}, aztán helyenként eggyel kevesebb.`,
    byPlayers:
      'Listánként a győztes annyi pontot kap, ahányan a fordulóban játszanak, utána minden hely eggyel kevesebbet.',
    bonus: 'A második eredmény több mint kétszereséért egy pluszpont jár.',
    round: (points) =>
      `Pontok fordulónként, az első helytől: ${points}, aztán helyenként eggyel kevesebb.`,
    ties: 'Holtversenyben a játékosok megosztoznak a helyeik pontjain.',
  },
  plan: {
    highScores: (days, best) =>
      `${number(days)} nap legjobb eredményei. ${best ? `Mindenkinek a legjobb ${number(best)} listája számít.` : 'Minden lista számít.'}`,
    nights: (nights, weekday) => `${number(nights)} ${weekday}`,
    weeks: (weeks) => `${number(weeks)} hét`,
    rounds: (best) => (best ? `a legjobb ${number(best)} számít` : 'minden forduló számít'),
    final: (players, day, isOneNight) =>
      `az első ${number(players)} döntőt játszik (${isOneNight ? '' : 'kezdés: '}${day})`,
    sentence: (text) => `${text}.`,
  },
  round: (round) => `${number(round)}. forduló`,
  final: 'Döntő',
  cut: 'Az utolsó döntős hely',
  back: 'Vissza a táblázathoz',
  toBoard: 'A lista megnyitása',
  tips: {
    title: 'Ezt játszd most',
    unplayed: (board, points) => `${board}: még nem játszottad, akár ${number(points, 2)} pont.`,
    beat: (board, value, rank) => `${board}: ${value} a cél, azzal ${number(rank)}. lehetsz.`,
  },
  upset: {
    title: 'Ez egy bajnokság eredményét is megváltoztatja',
    champion: (names) => `Más lesz a bajnok itt: ${names}.`,
    finalists: (names) => `Mások lesznek a döntősök itt: ${names}.`,
    anyway: 'Mégis módosítom',
  },
  crown: 'Bajnokavatás',
  approveFirst: 'Akkor avathatsz bajnokot, ha a bajnokság egy eredménye sem vár jóváhagyásra.',
  hiddenNote: 'Ezt a bajnokságot a vendégek és a fali kijelző nem látják.',
  hiddenByBoard:
    'A bajnokság egyik listája rejtett, ezért a vendégek és a fali kijelző a bajnokságot sem látják.',
  unknownTitle: 'Nincs ilyen bajnokság',
  unknown: 'Ezen a címen a játékterem nem mutat bajnokságot.',

  newLeague: 'Új bajnokság',
  edit: 'Szerkesztés',
  hide: 'Elrejtés',
  show: 'Megjelenítés',
  runAgain: 'Újraindítás',
  exportCsv: 'Mentés CSV-be',
  form: {
    name: 'A bajnokság neve',
    first: 'Első nap',
    last: 'Utolsó nap',
    points: 'Pontok helyezés szerint',
    pointsNote: 'Az utolsó szám után minden hely egy ponttal kevesebbet ér.',
    boardsThatCount: 'Beszámító listák száma',
    all: 'Mind',
    format: 'Lebonyolítás',
    highScores: 'Legjobb eredmények',
    season: 'Szezon',
    oneNight: 'Hetente egy este',
    roundsThatCount: 'Beszámító fordulók',
    finalists: 'Döntősök',
    noFinal: 'Nincs döntő',
    bonus: 'Pluszpont a második eredmény duplájáért',
    boardPoints: 'Pontok a listán elért helyért',
    byPlayers: 'Ahány játékos, annyi',
    seasonPoints: 'Pontok a fordulóban elért helyért',
    chooseNone: 'Egyik sem',
    noBoards: 'A bajnokság a saját listáidon zajlik. Előbb hozz létre egy új listát.',
    mendFirst: 'Előbb javítsd ki, amit fent jeleztünk.',
    create: 'Bajnokság létrehozása',
    problems: {
      'no-boards': 'Válassz legalább egy listát.',
      'no-day': 'Válassz egy napot.',
      'ends-first': 'Az utolsó nap nem lehet az első előtt.',
      'bad-points': 'Írj legfeljebb 100 egész számot 0 és 1 000 000 között, így: 100, 90, 85.',
      'points-rise': 'Egy rosszabb hely nem érhet több pontot, mint az előtte lévő.',
      'bad-count': 'Írj egy pozitív egész számot, vagy hagyd üresen.',
      'too-long': 'Egy szezon legfeljebb 104 hétig tarthat.',
      'no-rounds': 'A döntő előtt legalább egy hétnek lennie kell.',
    },
  },
};
