import type { invitation as english } from '../en/invitation.ts';
import { format } from './format.ts';

const { count } = format;

export const invitation: typeof english = {
  challenge: 'Kihívtak!',
  daily: 'A mai napi futam',
  dailyNote: 'Ma mindenki ugyanazokat a táblákat kapja. Csak az első befejezett játékod számít.',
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
