import type { invitation as english } from '../en/invitation.ts';
import { format } from './format.ts';

const { count } = format;

export const invitation: typeof english = {
  challenge: 'Kihívtak!',
  target: (found: number): string =>
    `Az ellenfeled ${count(found, 'szót')} talált meg. Ugyanazokat a táblákat kapod, és a szellemével versenyzel.`,
  words: 'Szólistát kaptál',
  listSize: (size: number): string =>
    `Valaki ${count(size, 'szót')} választott neked. Találd meg mindet!`,
  ownLink: 'Ez a saját linked. Ismered a táblákat, így az újabb játék csak ismétlés.',
  answered: 'Válasz jött a kihívásra',
  you: 'Te',
  challenger: 'Kihívó',
  reply: 'Válasz',
  rematch: 'Visszavágó',
  rematchNote: 'Játssz új táblákon, aztán küldd el annak a játéknak a linkjét.',
  sameGrids: 'Vagy próbáld ki az ő tábláikat.',
  sameGridsAgain: 'Vagy játszd újra ugyanezeket a táblákat, rekord nélkül.',
  cover: 'A szó eltűnik, amint elkezded kijelölni.',
  replacesGame: 'Ha ezt elindítod, a szüneteltetett játékod elvész.',
  replacesResult:
    'Az új játék bezárja az előző eredményedet. Ha szeretnéd, előbb írd be a pontjait, vagy oszd meg.',
  backToGame: 'Vissza ahhoz a játékhoz',
  badLink: 'Ez a link nem működik',
  problems: {
    damaged: 'Sérült vagy hiányos. Kérd el újra, és másold ki az egészet.',
    oversized: 'Az Arcade Night nem készít ilyen hosszú linket.',
    newer: 'Az Arcade Night újabb verziójával készült. Az új verzióhoz töltsd újra az oldalt.',
  },
};
