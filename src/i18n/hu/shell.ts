import type { shell as english } from '../en/shell.ts';

export const shell: typeof english = {
  panels: 'Főmenü',
  play: 'Szavak',
  scores: 'Pontok',
  race: 'Verseny',
  pizza: 'Pizza',
  language: 'Nyelv',
  loading: 'Betöltés…',
  close: 'Bezárás',
  cancel: 'Mégse',
  reload: 'Újratöltés',
  reloadLater: 'Nincs kapcsolat. Újratöltés még egyszer',
  copy: 'Másolás',
  share: 'Megosztás',
  copied: 'Kimásolva.',
  showMore: 'Továbbiak',
  tooLong: 'Ez a szöveg túl hosszú ehhez a mezőhöz, ezért nem került bele.',
  copyFailed: 'A böngésző nem engedte a másolást. Jelöld ki a szöveget, és másold ki te.',
  updateReady: 'Megérkezett az új verzió.',
  oldBrowser:
    'Ez a böngésző túl régi ehhez a képernyőhöz, ezért egyes részek hibásak lehetnek. A fali kijelző működik rajta.',
  languageFailed:
    'A nyelvet nem sikerült betölteni. Ellenőrizd a kapcsolatot, majd töltsd újra az oldalt.',

  titles: {
    play: 'Szókereső',
    challenge: 'Kihívás',
    words: 'Megosztott szólista',
    lists: 'Saját szavak és feladatlapok',
    puzzle: 'Szókereső rejtvény',
    scores: 'Ranglista',
    players: 'Játékosok',
    player: 'Játékos',
    hall: 'A játékterem',
    setup: 'Első lépések',
    settings: 'Beállítások',
    league: 'Bajnokság',
    mondays: 'Korábbi hétfők',
    race: 'Élő verseny',
    pair: 'Párosítás',
    cards: 'Kártyák a gépekhez',
    history: 'Előzmények',
    display: 'Fali kijelző',
    pizza: 'Pizzakalkulátor',
    unknown: 'Nincs ilyen oldal',
  },

  unknownAddress: 'Ezen a címen nincs oldal. Lehet, hogy a link hibás vagy hiányos.',
  toWordSearch: 'Irány a szókereső',
  crashTitle: 'Hiba történt',
  crashAdvice: 'Ez az oldal leállt. A mentett adatok épek, és a többi oldal továbbra is működik.',
  notFetched:
    'Ezt a részt nem sikerült betölteni. Ellenőrizd a kapcsolatot. Mindjárt újra megpróbáljuk.',

  numberProblems: {
    empty: 'Írj be egy számot.',
    'not-a-number': 'Ez nem szám. Csak számjegyeket használj.',
    'bad-grouping': 'Rossz helyen van egy vessző, pont vagy szóköz.',
    'not-whole': 'Egész számot adj meg.',
    'too-large': 'Ez a szám túl nagy.',
  },

  storageProblems: {
    full: 'Megtelt a böngésző tárhelye, ezért a módosítást nem sikerült menteni. A korábbi adatok épek. Szabadíts fel helyet az eszközön, majd próbáld újra.',
    blocked:
      'A böngésző tiltja a tárhely használatát, így semmit sem lehet betölteni vagy menteni. Engedélyezd a webhelyadatokat ehhez a címhez, majd töltsd újra az oldalt.',
    failed:
      'A böngésző tárhelye nem válaszolt, ezért semmi sem változott. Ellenőrizd, hogy engedélyezve vannak-e a webhelyadatok, majd töltsd újra az oldalt, és próbáld meg ismét.',
    unreadable:
      'A mentett adatok sérültek, nem olvashatók. Nem nyúltunk hozzájuk. Tölts le róluk egy másolatot, majd állíts vissza egy biztonsági mentést, vagy kezdj tiszta lappal.',
    newer:
      'A mentett adatok az Arcade Night újabb verziójából valók, nem nyúltunk hozzájuk. Az új verzióhoz töltsd újra az oldalt, vagy tölts le egy másolatot az adatokról.',
  },
  savedParts: {
    preferences: 'Beállítások',
    game: 'Szüneteltetett játék',
    puzzles: 'Rejtvények',
    pizza: 'Pizzaterv',
    importing: 'Importálási feljegyzés',
  },
  downloadData: 'Adatok letöltése',
  discardData: 'Törlés, újrakezdés',
};
