import type { sharing as english } from '../en/sharing.ts';
import { format } from './format.ts';

const { number, count } = format;

export const sharing: typeof english = {
  needsServer: 'Ehhez megosztott játékterem kell: indítsd az Arcade Nightot a --share kapcsolóval.',
  qrCode: 'Az alábbi cím QR-kódja',

  sent: {
    title: 'Amit beküldtél',
    waiting: 'A kezelőre vár',
    saved: 'Jóváhagyva',
    declined: 'Elutasítva',
    undone: 'Levették a listáról',
  },
  waiting: {
    title: (amount) => `Jóváhagyásra vár (${number(amount)})`,
    record: 'Csúcs lenne',
    accept: (name) => `${name} jóváhagyása`,
    decline: (name) => `${name} elutasítása`,
  },
  bringIn: {
    offer: (boards) =>
      `Ebben a böngészőben saját eredmények vannak, ${count(boards, 'listán')}. Áthozod őket a közös játékterembe? Aki mindkét helyen szerepel, annak a jobbik eredménye marad.`,
    bring: 'Áthozom',
    decline: 'Most nem',
  },

  guests: {
    title: 'A vendégeknek',
    address: 'A vendégek címe',
    cards: 'Kártya nyomtatása minden géphez',
  },
  cards: {
    title: 'Kártyák a gépekhez',
    print: 'Nyomtatás',
    invitation: 'Olvasd be, küldd be az eredményed, és nézd meg az élmezőnyt.',
  },
  devices: {
    title: 'A kezelők eszközei',
    unknown: 'Egy böngésző',
    thisOne: 'Ez az eszköz',
    paired: (when) => `Párosítva: ${when}`,
    remove: 'Leválasztás',
    add: 'Eszköz hozzáadása',
    link: 'Párosító link',
    linkNote: 'Egyetlen eszközt tesz kezelővé, egyszer, egy órán belül. Másnak ne mutasd meg.',
    leaveTitle: 'Épp ezt az eszközt választod le?',
    leaveNote:
      'Azonnal vendég lesz belőle. Az újbóli párosításhoz egy másik kezelő linkje vagy a szerver újraindítása kell.',
  },
  pair: {
    title: 'Párosítás',
    working: 'Ez az eszköz mindjárt kezelő lesz…',
    failed: 'A párosítás nem sikerült',
    noAnswer: 'A játékterem nem válaszolt. Ellenőrizd a hálózatot, majd próbáld újra.',
  },
};
