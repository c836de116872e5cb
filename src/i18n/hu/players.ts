import type { players as english } from '../en/players.ts';
import { format } from './format.ts';

export const players: typeof english = {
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
  save: 'Mentés',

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
