import type { pizza as english } from '../en/pizza.ts';
import { format } from './format.ts';

const { number, count } = format;

export const pizza: typeof english = {
  title: 'Pizzakalkulátor',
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
    hydration: 'Hidratáció',
    flourPack: 'Egy csomag liszt',
    yeastPack: 'Egy tasak élesztő',
    cheesePack: 'Egy mozzarella',
    haveFlour: 'Meglévő liszt',
    haveDough: 'Meglévő tészta',
    haveYeast: 'Meglévő élesztő',
    haveCans: 'Meglévő konzerv',
    haveCheese: 'Meglévő mozzarella',
    haveCubes: 'Meglévő sajtkocka',
    fees: 'Szállítás, borravaló',
    payers: 'Hányan fizetnek',
    name: 'A buli neve',
    units: 'Mértékegység',
    appetite: 'Mekkora az étvágy?',
    list: 'Bevásárlólista',
  },
  size: (row) => `${number(row)}. méret`,
  price: (row) => `${number(row)}. ár`,

  problems: {
    'not-positive': 'Nullánál nagyobb számot adj meg.',
    'not-cents': 'Az árban legfeljebb két tizedesjegy lehet.',
    below: (limit) => `Legalább ${number(limit)} legyen.`,
    above: (limit) => `Legfeljebb ${number(limit)} lehet.`,
    'more-than-friends': (limit) =>
      `A gyerekeket is számold a barátok közé: most csak ${count(limit, 'fő')} szerepel.`,
    wrongUnit: (word) => `Ez a mértékegység nem illik ide: „${word}”.`,
    useUnits: (metric, us) => `Használható: ${metric} vagy ${us}.`,
  },
  readAs: (amount) => `Így értettük: ${amount}`,
  exactly: (amount) => `Pontosan ${amount}`,
  waitingFor: (fields) => `Még hiányzik: ${fields}`,
  tooExtreme: 'Ilyen szélsőséges méretekkel nem lehet számolni.',

  plan: {
    startOver: 'Elölről',
    notSaved: 'Ez a terv egy linkből való. Nyugodtan módosítsd: a mentett terved nem változik.',
    keep: 'Megtartom ezt a tervet',
    backToOwn: 'Vissza a tervemhez',
    replaced: {
      'start-over': 'Visszaálltak az alapértékek.',
      keep: 'Mostantól ez a mentett terved.',
    },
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
    everyone: 'Mindenki, aki eszik',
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
    noPrice: 'Írd be lent az árakat, és kiderül, melyik a legolcsóbb.',
    cost: (money) => `Az áruk összesen ${money}.`,
    follows: 'A létszámot követi',
    follow: 'Kövesse a létszámot',
    picture: 'A szeletek, aszerint számozva, hogy ki eszi meg őket',
    skipped: (amount) => `még ${number(amount)}`,
    adult: 'Felnőtt',
    child: 'Gyerek',
    spare: 'Megmarad',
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
    cubes: (amount, side) => `Lilly képletével ${count(amount, 'kocka')} (éle ${side})`,
    cubeTooSmall: 'Lilly kockája egy pizzára sem elég',
    newLine: 'Mit kell még venni?',
    newLineExample: 'Bazsalikom, sonka…',
    add: 'Felírom',
    remove: (line) => `${line} törlése`,
    lineProblems: {
      empty: () => 'Írd be, mit kell venni.',
      repeated: () => 'Ez már rajta van a listán.',
      'too-long': (most) => `Egy sor legfeljebb ${count(most, 'karakter')} lehet.`,
      'too-many': (most) => `Legfeljebb ${count(most, 'sort')} írhatsz hozzá.`,
    },
    copy: 'Lista másolása',
  },

  dough: {
    title: 'A tészta bekeverése',
    ingredients: { flour: 'Liszt', water: 'Víz', salt: 'Só', yeast: 'Szárított élesztő' },
    balls: (balls, weight, aHead) =>
      `${count(balls, 'gombóc')}, egyenként ${weight}. Ez fejenként ${aHead} tészta.`,
    lessAtHand: 'Ennyit keverj be a meglévő tészta mellé.',
    diameter: 'Lilly tésztája nem nő az átmérővel: a nagyobb pizza csak vékonyabb lesz.',
  },

  pantry: {
    title: 'A kamrában',
    prompt: 'Ami van otthon, azt levonjuk a listából. A fél konzerv ½ vagy 0,5.',
    enough: (amount) => `${count(amount, 'pizzára')} elég`,
    first: (groceries) => `Elsőként fogy el: ${groceries}`,
    packs: 'Kiszerelések a boltban',
  },

  menu: {
    title: 'Az étlap',
    prompt:
      'Írd be az átmérőket és az árakat. A terület számít: egy szelet egy 30 cm-es pizza nyolcada.',
    offer: (amount, size) => `${number(amount)} × ${size}`,
    cheapest: 'Legolcsóbb',
    noSize: 'Írj be egy méretet az étlapról.',
  },

  bill: {
    title: 'A rendelés',
    noPrice: 'Írd be az árát, és elosztjuk a számlát.',
    total: 'Összesen',
    payers: (amount) => (amount === 1 ? '1 fő fizet' : `${count(amount, 'fő')} fizet, fejenként`),
    copy: 'Rendelés másolása',
  },

  results: {
    title: 'Lilly négy képlete',
    dough: 'Tészta',
    sauce: 'Szósz',
    cheese: 'Egy sajtkocka',
    leftOver: 'Megmarad',
    cans: () => 'konzerv',
    pizzas: () => 'pizzára elég',
    slices: () => 'szelet',
    roundedUp: 'felfelé kerekítve',
    roundedDown: 'lefelé kerekítve',
    remainder: 'a maradék, ha mindenki ugyanannyit kap',
    tooFewToShare: 'Ez kevés: fejenként egy szelet sem jut.',
    even: 'Hogy egyenlően, maradék nélkül jusson:',
    take: (amount) => `Legyen ${count(amount, 'pizza')}`,
  },
};
