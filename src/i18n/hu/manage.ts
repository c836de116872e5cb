import type { manage as english } from '../en/manage.ts';
import { format } from './format.ts';

const { count, dateTime } = format;

export const manage: typeof english = {
  board: {
    title: 'Ez a lista',
    name: 'A lista mostani neve',
    rename: 'Átnevezés',
    place: 'Helye a sorrendben',
    first: 'Legelöl',
    after: (board: string): string => `Ez után: ${board}`,
    hidesLeagues: (names) => `Amíg ez a lista rejtett, a bajnokságai is azok: ${names}.`,
    hide: 'Lista elrejtése',
    show: 'Lista megjelenítése',
  },

  hall: {
    title: 'A játékterem',
    name: 'Név a fali kijelzőn',
    save: 'Mentés',
    timeZone: 'Időzóna',
    note: 'A játékterem napja ebben az időzónában 05:00-kor ér véget.',
  },

  backup: {
    title: 'Biztonsági mentés',
    make: 'Mentés készítése',
    restore: 'Visszaállítás',
    never: 'Még nem készült biztonsági mentés.',
    last: (at: number): string => `Legutóbbi mentés: ${dateTime(at)}.`,
    onServer: 'Az eredményeket a szerver tárolja. Tarts mentést egy másik eszközön is.',
    persistent: 'A böngésző vállalta, hogy megőrzi az adatokat.',
    erasable:
      'A böngésző törölheti az adatokat, ha kevés a hely, vagy sokáig nem használod őket. Készíts mentést hetente.',
    made: {
      whole: 'A mentés letöltve.',
      partial:
        'A mentés letöltve, minden pontszám benne van. Néhány más adat olvashatatlan volt, ezért kimaradt.',
    },
    confirmTitle: 'Visszaállítod ezt a mentést?',
    contents: (at: number, boards: number, changes: number): string =>
      `Készült: ${dateTime(at)}. ${count(boards, 'lista')} van benne, az előzményeiben ${count(changes, 'módosítás')} szerepel.`,
    warning:
      'Felülír minden ranglistát, az előzményeket, a játékeredményeket, a szólistákat, a beállításokat és a pizzatervet.',
    hallWarning: 'Felülír minden ranglistát és az előzményeket.',
    gameWarning: 'A félbehagyott szókeresőd elvész.',
    working: 'Folyamatban…',
    copyOnServer:
      'A szerver előbb elteszi a mostani játéktermet a mentései közé, így visszatérhetsz hozzá.',
    copyAsDownload: 'Amit felülír, az előbb letöltődik, így visszatérhetsz hozzá.',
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
