import type { wall as english } from '../en/wall.ts';
import { format } from './format.ts';

export const wall: typeof english = {
  leave: 'Vissza a listához',
  fullScreen: 'Teljes képernyő',
  show: 'Megjelenítés',
  everyBoard: 'Minden lista',
  everyPeriod: 'Felváltva',
  pause: 'Maradjon ez az oldal',
  resume: 'Lapozás folytatása',
  paused: 'A lapozás szünetel',
  next: (title) => `Következik: ${title}`,

  kinds: {
    best: 'Legjobb eredmények',
    total: 'Legtöbb pont',
    fastest: 'Legjobb idők',
    lowest: 'Legkisebb pontszámok',
  },
  players: (amount) => format.count(amount, 'játékos'),
  noBoard: 'Itt nincs megjeleníthető lista. Lehet, hogy el van rejtve.',
  join: 'Olvasd be, és szállj be!',
  noConnection: 'Nincs kapcsolat, az állás elavult lehet. Újrapróbálkozás…',
  noSocket: 'Ez a hálózat vagy egy proxy tiltja a WebSocketet, ezért az állás nem frissül.',

  leaders: 'Ki vezet?',
  league: 'Bajnokság',
  closing: 'Ellenőrzés alatt',
  climbs: 'Legutóbbi előrelépések',
  climbed: (from, to) => `${format.number(from)}. helyről ${format.number(to)}. helyre`,
  entered: (to) => `új, ${format.number(to)}. hely`,

  records: { all: 'Új rekord!', month: 'A hónap legjobbja!', today: 'A nap legjobbja!' },
  beaten: (value) => `Az eddigi csúcs: ${value}`,
};
