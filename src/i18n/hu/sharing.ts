import type { sharing as english } from '../en/sharing.ts';
import { format } from './format.ts';

const { number, count } = format;

export const sharing: typeof english = {
  needsServer: 'Ehhez megosztott játékterem kell: indítsd az Arcade Nightot a --share kapcsolóval.',
  qrCode: 'Az alábbi cím QR-kódja',
  dataGone:
    'A szerver adatmappáját törölték vagy áthelyezték, ezért semmi sem menthető. A tulajdonos most azonnal készítsen biztonsági mentést, mielőtt a szerver leáll. Utána indítsa újra, és állítsa vissza.',
  wrongClock: (server, device) =>
    `A szerver órája szerint ${server} van, ezé az eszközé szerint ${device}. Az eredmények a szerver dátumát kapják, ezért állítsd be azt, amelyik téved.`,

  sent: {
    title: 'Amit beküldtél',
    waiting: 'A személyzetre vár',
    saved: 'Jóváhagyva',
    declined: 'Elutasítva',
    undone: 'Levették a listáról',
    entered: (rank) => `Felkerültél: ${number(rank)}. hely`,
    climbed: (from, to) => `Előreléptél: ${number(from)}. helyről ${number(to)}. helyre`,
    newBest: 'Új egyéni csúcs',
    bestStands: (value) => `Marad a legjobbad: ${value}`,
    toBeat: (value) => `Ezt kell megdönteni: ${value}`,
    inLeague: (league, points, rank) =>
      `${league}: ${number(points, 2)} pont, ${number(rank)}. hely`,
  },
  waiting: {
    photo: (name) => `${name} fotója`,
    typedOn: (day) => `Beírva: ${day}`,
    title: (amount) => `Jóváhagyásra vár (${number(amount)})`,
    record: 'Csúcs lenne',
    accept: (name) => `${name} jóváhagyása`,
    decline: (name) => `${name} elutasítása`,
    newName: 'Új név',
    names: (amount) => `Ez a telefon ${count(amount, 'nevet')} használt`,
    acceptAll: 'Mind jóváhagyása',
    declineAll: 'Mind elutasítása',
    declinePhone: (amount) => `E telefon ${number(amount)} eredményének elutasítása`,
    refused: (amount) =>
      `A játékterem ${count(amount, 'eredményt')} nem fogadott el. Hagyj jóvá egyet külön, és kiderül, miért.`,
    declined: (amount) => `${count(amount, 'eredmény')} elutasítva.`,
    putBack: 'Vissza a listára',
  },
  bringIn: {
    offer:
      'Ebben a böngészőben saját eredmények vannak. Áthozod őket az előzményeikkel együtt a közös játékterembe? Erre csak addig van mód, amíg az üres.',
    working: 'Az eredmények áthozása…',
    bring: 'Áthozom',
    decline: 'Most nem',
  },

  guests: {
    title: 'A vendégeknek',
    trust: 'Bizalom a törzsvendégekben',
    trustNote:
      'Ha egy telefon eredményét egyszer jóváhagytátok, a játékos további eredményei rögtön felkerülnek. Ami első helyet érne, az továbbra is vár.',
    note: 'Üzenet a vendégeknek',
    address: 'Webcím a vendégeknek',
    cards: 'Kártya nyomtatása minden géphez',
    changed: (before, now) =>
      `A vendégeknek szóló webcím megváltozott. A régi: ${before}, az új: ${now}. A kinyomtatott kártyák és a könyvjelzők már nem működnek.`,
    newCards: 'Új kártyák nyomtatása',
  },
  cards: {
    title: 'Kártyák a gépekhez',
    print: 'Nyomtatás',
    invitation: 'Olvasd be, küldd be az eredményed, és nézd meg az élmezőnyt.',
  },
  devices: {
    title: 'Párosított eszközök',
    unknown: 'Egy böngésző',
    thisOne: 'Ez az eszköz',
    paired: (when) => `Párosítva: ${when}`,
    edit: (name) => `${name} módosítása`,
    remove: 'Leválasztás',
    name: 'Az eszköz elnevezése',
    nameNote: 'Az előzményekben ez áll az eszköz minden módosítása mellett.',
    role: 'Szerep',
    roles: { staff: 'Személyzet', owner: 'Tulajdonos' },
    roleNotes: {
      staff:
        'A személyzet eredményeket ír be, hagy jóvá és javít, és vezeti a hétfőket meg a versenyeket. A listákat, a játékosokat és a beállításokat nem módosíthatja.',
      owner:
        'A tulajdonos mindent megtehet: mentést is visszaállíthat, és más tulajdonosokat is leválaszthat.',
    },
    newTitle: 'Újabb eszköz',
    add: 'Eszköz hozzáadása',
    link: 'Párosító link',
    linkNotes: {
      staff: 'Egyetlen eszközt párosít személyzetként, egy órán belül. Másnak ne mutasd meg.',
      owner: 'Egyetlen eszközt párosít tulajdonosként, egy órán belül. Másnak ne mutasd meg.',
    },
    stepDownNote:
      'Épp ezt az eszközt használod. Újra tulajdonossá csak egy másik tulajdonos vagy a szerver újraindítása teheti.',
    leaveTitle: 'Leválasztod azt az eszközt, amelyet épp használsz?',
    leaveNote:
      'Azonnal vendég lesz belőle. Az újbóli párosításhoz egy tulajdonos linkje vagy a szerver újraindítása kell.',
  },
  pair: {
    title: 'Párosítás',
    working: 'Az eszköz párosítása…',
    failed: 'A párosítás nem sikerült',
    noAnswer: 'A játékterem nem válaszolt. Ellenőrizd a hálózatot, majd próbáld újra.',
  },
};
