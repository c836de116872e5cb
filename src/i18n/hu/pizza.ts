import type { pizza as english } from '../en/pizza.ts';
import { format } from './format.ts';

const { number, count } = format;

export const pizza: typeof english = {
  tabs: { plan: 'Terv', shop: 'Vásárlás', bake: 'Sütés' },
  systems: { metric: 'Metrikus', us: 'Amerikai' },
  units: {
    cm: 'cm',
    in: 'in',
    ml: 'ml',
    floz: 'fl oz',
    g: 'g',
    kg: 'kg',
    oz: 'oz',
    lb: 'lb',
    h: 'óra',
    min: 'perc',
    s: 'mp',
    celsius: '°C',
    fahrenheit: '°F',
    percent: '%',
    currency: '',
  },
  fields: {
    friends: 'Barátok száma',
    children: 'Ebből gyerek',
    pizzas: 'Pizzák száma',
    persons: 'Fő pizzánként',
    can: 'Konzerv mérete',
    side: 'Sajtkocka éle',
    thickness: 'Sajt vastagsága',
    diameter: 'Pizza átmérője',
    hydration: 'Víz a tésztában',
    flourPack: 'Egy csomag liszt',
    yeastPack: 'Egy tasak élesztő',
    cheesePack: 'Egy mozzarella',
    haveFlour: 'Meglévő liszt',
    haveDough: 'Meglévő kész tészta',
    haveYeast: 'Meglévő élesztő',
    haveCans: 'Meglévő konzerv',
    haveCheese: 'Meglévő mozzarella',
    haveCubes: 'Meglévő sajtkocka',
    eatingAt: 'Mikor eszünk?',
    eatingOn: 'Melyik nap?',
    risesIn: 'Hol kel a tészta',
    roomHeat: 'Szobahőmérséklet',
    fridgeHeat: 'A hűtő hőfoka',
    warmTime: 'Felmelegedés',
    topTime: 'Egy pizza megrakása',
    mixTime: 'Dagasztás',
    riseTime: 'Kelesztés',
    restTime: 'Pihentetés',
    heatTime: 'Előmelegítés',
    bakeTime: 'Sütési idő',
    ovenHolds: 'Hely a sütőben',
    fees: 'Szállítás, borravaló',
    payers: 'Hányan fizetnek',
    coin: 'Legkisebb érme',
    name: 'A buli neve',
    units: 'Mértékegység',
    appetite: 'Mekkora az étvágy?',
    list: 'Bevásárlólista',
  },
  size: (row) => `${number(row)}. méret`,
  price: (row) => `${number(row)}. ár`,

  problems: {
    'not-positive': 'Nullánál nagyobb számot adj meg.',
    'not-a-number':
      'Ez nem olvasható egyetlen mennyiségként. Írj be egy számot, akár mértékegységgel.',
    'price-without-size': 'Írd be, mekkora átmérőhöz tartozik ez az ár.',
    'not-cents': 'Az árban legfeljebb két tizedesjegy lehet.',
    below: (limit) => `Legalább ${number(limit)} legyen.`,
    above: (limit) => `Legfeljebb ${number(limit)} lehet.`,
    'more-than-friends': (limit) =>
      `A gyerekeket is számold a barátok közé: most csak ${count(limit, 'fő')} szerepel.`,
    wrongUnit: (word) => `Ez a mértékegység nem illik ide: „${word}”.`,
    numberAlone: 'Csak a számot írd be.',
    useUnits: (metric, us) => `Használható: ${metric} vagy ${us}.`,
  },
  readAs: (amount) => `Így értettük: ${amount}`,
  exactly: (amount) => `Pontosan ${amount}`,
  checkFields: (fields) => `A számoláshoz ellenőrizd ezt: ${fields}.`,
  tooExtreme: 'Ilyen nagy vagy ilyen kicsi méretekkel nem lehet számolni.',

  plan: {
    startOver: 'Új terv',
    fromLink: 'Ez a terv egy linkből való. A sajátod változatlan marad.',
    keep: 'Megtartom ezt a tervet',
    backToOwn: 'Vissza a tervemhez',
    replaced: { 'start-over': 'Új tervet kezdtél.', keep: 'Mostantól ez a saját terved.' },
    earlierAreKept: 'A régebbieket a Legutóbbi tervek között találod.',
    recent: 'Legutóbbi tervek',
    recentNote: 'Ez az eszköz a legutóbbi tizenkét tervet őrzi meg.',
    noRecent: 'Itt jelennek meg a korábbi terveid, és a linkek, amelyeken pipáltál.',
    fromFriend: 'Linkből',
    open: 'Megnyitás',
    unnamed: 'névtelen',
    undo: 'Visszavonás',
    print: 'Nyomtatás',
    copyLink: 'Link másolása',
    headCount: (all, children) =>
      children === 0 ? count(all, 'fő') : `${count(all, 'fő')}, ebből ${count(children, 'gyerek')}`,
  },

  link: {
    unreadable: (fields) => `A linkben olvashatatlan érték van: ${fields}.`,
    cutShort: 'A link csonkának tűnik. Ami hiányzik belőle, annak az alapértékét látod.',
    newer: 'Ez a link az Arcade Night újabb verziójával készült, ezért nem nyitottuk meg.',
    oversized: 'Ez a link túl hosszú egy pizzatervhez, ezért nem nyitottuk meg.',
  },

  party: {
    title: 'Kik jönnek?',
    everyone: 'Aki eszik, veled együtt',
    appetites: { light: 'Kicsi', normal: 'Átlagos', hungry: 'Nagy' },
    portions: (adult, child) =>
      `Felnőttnek ${count(adult, 'szelet')}, gyereknek ${number(child)} jár.`,
    mode: 'Sütés vagy rendelés',
    modes: { bake: 'Sütök', order: 'Rendelek' },
  },

  answer: {
    unknown: 'Hány pizza kell?',
    make: (amount) => `Süss ${count(amount, 'pizzát')}`,
    order: (amount, size) => `Rendelj ${count(amount, 'pizzát')} (${size})`,
    enough: (wanted, spare) =>
      `${count(wanted, 'szelet')} fogy el, és ${spare === 0 ? 'nincs maradék' : `${number(spare)} megmarad`}.`,
    tooFew: (needed, short) =>
      `Ez kevés: ${count(short, 'szelet')} hiányzik. Ennyi embernek ${count(needed, 'pizza')} kell.`,
    typePrices: 'Írd be az árakat a Vásárlás fülön, és kiderül, melyik a legolcsóbb.',
    leftOut: (fields) => `Nem minden méretet tudtunk összehasonlítani. Ellenőrizd ezt: ${fields}.`,
    cost: (money) => `Az áruk összesen ${money}.`,
    suggest: 'Számold ki helyettem, hány kell',
    picture: 'A szeletek, aszerint számozva, hogy ki eszi meg őket',
    skipped: (amount) => `még ${number(amount)}`,
    key: (hasChildren) =>
      `Minden szám egy vendég${hasChildren ? ', a zöld gyerek' : ''}. A szaggatott szelet megmarad.`,
  },

  list: {
    heading: (made) => `Bevásárlólista ${count(made, 'pizzához')}`,
    groceries: {
      flour: 'Liszt',
      yeast: 'Szárított élesztő',
      salt: 'Só',
      sauce: 'Paradicsomszósz',
      cheese: 'Mozzarella',
    },
    packs: {
      flour: (packs, size) => `${count(packs, 'csomag')} (${size})`,
      yeast: (packs, size) => `${count(packs, 'tasak')} (${size})`,
      sauce: (packs, size) => `${count(packs, 'konzerv')} (${size})`,
      cheese: (packs, size) => `${count(packs, 'csomag')} (${size})`,
    },
    nothingToBuy: 'Nem kell venni',
    needed: (amount) => `${amount} kell`,
    atHand: (amount) => `${amount} van otthon`,
    bought: (amount) => `${amount} már megvéve`,
    more: (amount) => `Még kell: ${amount}`,
    notBought: 'Még nem vettem',
    change: (item) => `${item}: ami van otthon, és a kiszerelés`,
    newLine: 'Mit kell még venni?',
    newLineExample: 'Bazsalikom, sonka…',
    add: 'Felírom',
    remove: (line) => `${line} törlése`,
    removed: (line) => `Törölve: „${line}”.`,
    lineProblems: {
      empty: () => 'Írd be, mit kell venni.',
      repeated: () => 'Ez már rajta van a listán.',
      'too-long': (most) => `Egy sor legfeljebb ${count(most, 'karakter')} lehet.`,
      'too-many': (most) => `Legfeljebb ${count(most, 'sort')} írhatsz hozzá.`,
    },
    copy: 'Lista másolása',
  },

  timetable: {
    title: 'Menetrend',
    nothingToBake: 'Nincs mit sütni.',
    clock: (hour, minute) => `${hour}:${minute}`,
    daysAway(amount) {
      if (amount < 0) return amount === -1 ? 'Előző nap' : `${count(-amount, 'nappal')} előtte`;
      return ['Aznap', 'Másnap'][amount] ?? `${count(amount, 'nappal')} utána`;
    },
    before: 'evés előtt',
    after: 'múlva',
    mealtime: 'Evés',
    steps: {
      mix: 'Keverd össze és dagaszd meg',
      chill: 'Tedd a hűtőbe',
      rise: 'Keleszd meg',
      warm: 'Vedd ki a hűtőből',
      heat: 'Melegítsd elő a sütőt',
      divide: 'Oszd el és pihentesd',
      top: 'Nyújtsd ki és rakd meg',
      bake: 'Süsd meg',
      eat: 'Az első pizza az asztalon',
      last: 'Kisül az utolsó pizza',
    },
  },

  method: {
    mix: (time) => `Dagaszd simára és rugalmasra. Ez ${time}.`,
    chill: (time) => `Takard le a tésztát. A hűtőben töltött idő ${time}.`,
    rise: (time) => `Takard le, és hagyd a szobában. A kelesztés ${time}.`,
    warm: (time) => `Hagyd letakarva felmelegedni. Ez ${time}.`,
    heat: (time) => `A legmagasabb fokozaton, benne a tepsivel vagy a kővel. Ez ${time}.`,
    divide: (balls, weight, time) =>
      `Formázz ${count(balls, 'gombócot')} (egyenként ${weight}), és takard le. A pihentetés ${time}.`,
    top: (size, sauce, cheese) =>
      `Nyújtsd ${size} átmérőjűre, és tegyél rá ${sauce} szószt és ${cheese} mozzarellát.`,
    bake: (atOnce, time) =>
      `Egyszerre ${count(atOnce, 'pizzát')}, amíg a széle megpirul. Ez ${time}.`,
    next: (atOnce, time) =>
      `Rakd meg és süsd a többit is: ${count(atOnce, 'pizza')} ${time} alatt.`,
    last: 'Kapcsold ki a sütőt.',
  },

  kitchen: {
    hours: 'Vagy 8 óra, vagy 3 nap',
    places: { room: 'A szobában', fridge: 'A hűtőben' },
    oven: 'Sütő',
    ovens: { home: 'Konyhai sütő', pizza: 'Pizzakemence' },
    more: 'A szokásos idők módosítása',
  },

  recipe: {
    title: 'Recept',
    balls: (balls, weight) => `A tésztából ${count(balls, 'gombóc')} lesz, egyenként ${weight}.`,
    scaled: (factor) =>
      `A képletek 30 cm-re szólnak, ezért a tésztát és a szószt a területhez igazítottuk: ×\u00A0${factor}.`,
    nothingToMix: 'Dagasztani nem kell.',
    water: 'Víz',
    dryYeast: 'Instant élesztő',
    freshYeast: 'Vagy friss élesztő',
    teaspoons: (amount) => `${amount}\u00A0teáskanál`,
    grains: 'néhány szemcse',
    skipsFridge:
      'A felmelegedés ezt az egész időt kitölti, így a tészta a szobában marad. A hűtőhöz válassz hosszabb kelesztést.',
    tooShort: 'Ilyen rövid idő alatt vagy ilyen hidegben nem kel meg rendesen, ezért tömör lesz.',
  },

  menu: {
    title: 'Az étlap',
    prompt:
      'Írd be az átmérőket és az árakat. A nagyobb pizza több embernek elég: egy szelet itt egy 30 cm-es pizza nyolcadát jelenti.',
    offer: (amount, size) => `${number(amount)} × ${size}`,
    cheapest: 'Legolcsóbb',
    alwaysCheapest: 'Mindig a legolcsóbb méretet rendelem',
    noSize: 'Írj be egy méretet az étlapról.',
  },

  bill: {
    title: 'A rendelés',
    noPrice: 'Írd be az árát, és elosztjuk a számlát.',
    total: 'Összesen',
    payers: (amount) => (amount === 1 ? '1 fő fizet' : `${count(amount, 'fő')} fizet, fejenként`),
    feesHint: 'Például 500, 10% vagy 500\u00A0+\u00A010%',
    coinHint: 'Erre kerekítjük, ki mennyit fizet',
    copy: 'Rendelés másolása',
  },

  results: {
    title: 'Lilly négy képlete',
    notForOrders: 'Otthoni sütéshez valók, a rendeléseden nem változtatnak.',
    dough: 'Tészta',
    sauce: 'Szósz',
    cheese: 'Egy sajtkocka',
    leftOver: 'Az egyenlő osztás maradéka',
    cans: () => 'konzerv',
    pizzas: () => 'pizzára elég',
    slices: () => 'szelet',
    roundedUp: 'felfelé kerekítve',
    roundedDown: 'lefelé kerekítve',
    remainder: 'ha mindenki ugyanannyit kapna',
    tooFewToShare: 'vagyis fejenként egy szelet sem jut',
  },
};
