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
    h: 'óra',
    min: 'perc',
    s: 'mp',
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
  echoes: {
    'other-reading': (amount) => `Így értettük: ${amount}`,
    'weight-as-volume': (amount) =>
      `Így értettük: ${amount}, mert egy gramm szósz nagyjából egy milliliter.`,
    'fraction-without-space': (amount) =>
      `Így értettük: ${amount}. Vegyes törtnél hagyj szóközt: 1 1/2.`,
  },
  exactly: (amount) => `Pontosan ${amount}`,
  checkFields: (fields) => `A számoláshoz ellenőrizd ezt: ${fields}.`,
  tooExtreme: 'Ilyen nagy vagy ilyen kicsi méretekkel nem lehet számolni.',

  plan: {
    startOver: 'Új terv',
    fromLink: 'Ez a terv egy linkből való.',
    ticksStay: 'Amit kipipálsz, azt mindenképp megjegyezzük.',
    keepSaves: 'Ha megtartod, ez lesz a saját terved.',
    keepReplaces: (own) =>
      `Ha megtartod, a saját terved (${own}) helyére kerül, de azt később visszahozhatod.`,
    keepDrops: (older) => `Az azt megelőző terv (${older}) ekkor törlődik.`,
    keep: 'Megtartom ezt a tervet',
    backToOwn: 'Vissza a tervemhez',
    replaced: {
      'start-over': 'Új tervet kezdtél.',
      keep: 'Mostantól ez a saját terved.',
      restore: 'Visszakaptad a tervedet.',
    },
    previousIsKept: (name) => `Az előző (${name}) is megmaradt.`,
    previous: (name) => `Előző terv: ${name}`,
    restore: 'Visszahozom',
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
    typePrices: 'Írd be legalább két méret árát, és kiderül, melyik a legolcsóbb.',
    leftOut: (fields) => `Nem minden méretet tudtunk összehasonlítani. Ellenőrizd ezt: ${fields}.`,
    cost: (money) => `Az áruk összesen ${money}.`,
    suggest: 'Számold ki helyettem, hány kell',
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
    bought: (amount) => `${amount} már megvéve`,
    more: (amount) => `Még kell: ${amount}`,
    notBought: (item) => `${item}: mégsem vettem belőle`,
    otherCheese: (amount) => `a többi sajtod ${count(amount, 'pizzára')} elég`,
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
    prompt: 'Írd be, mikor legyen az asztalon az első pizza, és minden lépés időpontot kap.',
    summary: (start, end) => `Kezdés: ${start}. Az utolsó pizza ekkor sül ki: ${end}.`,
    nothingToBake: 'Nincs mit sütni.',
    clock: (hour, minute) => `${hour}:${minute}`,
    daysBefore: (amount) => (amount === 1 ? 'előző nap' : `${count(amount, 'nappal')} előtte`),
    daysAfter: (amount) => (amount === 1 ? 'másnap' : `${count(amount, 'nappal')} utána`),
    onTheDay: 'aznap',
    before: 'evés előtt',
    after: 'múlva',
    mealtime: 'Evés',
    steps: {
      mix: 'Keverd össze és dagaszd meg',
      rise: 'Keleszd meg',
      heat: 'Melegítsd elő a sütőt',
      divide: 'Oszd el és pihentesd',
      bake: 'Rakd meg és süsd',
      eat: 'Az első pizza az asztalon',
      last: 'Kisül az utolsó pizza',
    },
  },

  method: {
    ingredients: { flour: 'Liszt', water: 'Langyos víz', salt: 'Só', yeast: 'Szárított élesztő' },
    pinch: 'Egy csipet',
    mix: (time) => `Keverd össze ezeket, és dagaszd, amíg sima és rugalmas nem lesz. Ez ${time}.`,
    riseWarm: (dough, time) =>
      `Takard le a tésztát (${dough}), és tedd meleg helyre. A kelesztés ${time}.`,
    riseCold: (dough, time) =>
      `Takard le a tésztát (${dough}), tedd a hűtőbe, és csak az utolsó órára vedd ki. A kelesztés ${time}.`,
    heat: (time) =>
      `Kapcsold a sütőt a legmagasabb fokozatra, benne a tepsivel vagy a kővel. Ehhez ${time} kell.`,
    addDough: (dough) => `Tedd hozzá a meglévő kész tésztát (${dough}).`,
    takeDough: (dough) => `Vegyél elő ${dough} kész tésztát: dagasztani nem kell.`,
    divide: (balls, weight, time) =>
      `Formázz ${count(balls, 'gombócot')} (egyenként ${weight}), és takard le. A pihentetés ${time}.`,
    top: (size, sauce, cheese) =>
      `Nyújts minden gombócot ${size} átmérőjűre, és tegyél rá ${sauce} szószt és ${cheese} mozzarellát.`,
    bake: (atOnce, time) =>
      `Egyszerre ${count(atOnce, 'pizzát')} süss, amíg a széle megpirul. Ez ${time}.`,
    allAtOnce: (amount) =>
      `Szeletelj fel és tálalj ${count(amount, 'pizzát')}, és kapcsold ki a sütőt.`,
    serve: (amount) => `Tálalj ${count(amount, 'pizzát')}, és rögtön tedd be a következő adagot.`,
    nextOut: (times) => `A többi ekkor sül ki: ${times}.`,
    rhythm: (turns, time) => `Még ${count(turns, 'adag')} van hátra, adagonként ${time}.`,
    last: (amount) => `Ezzel megvan ${count(amount, 'pizza')}. Kapcsold ki a sütőt.`,
  },

  kitchen: {
    dough: 'A tésztád',
    oven: 'A sütőd',
    hours: 'Órában is jó: 24 óra',
    ofTheFlour: 'A liszt súlyához képest',
    atOnce: 'Ennyi pizza sül egyszerre',
  },

  pantry: {
    title: 'Ami már van otthon',
    prompt: 'Ami van otthon, azt levonjuk a listából. A fél konzerv ½ vagy 0,5.',
    enough: (amount) => `${count(amount, 'pizzára')} elég`,
    first: (groceries) => `Elsőként fogy el: ${groceries}`,
    packs: 'Kiszerelések a boltban',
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
    introduction: 'Lilly az a házigazda, akinek a négy ökölszabályára ez a kalkulátor épül.',
    use: {
      bake: 'A listádon a tészta és a szósz az első kettőből jön. A másik kettő csak ráadás: nem változtat azon, hány pizzát süss.',
      order: 'Otthoni sütéshez valók, a rendeléseden nem változtatnak.',
    },
    diameter: 'Lilly tésztája nem nő az átmérővel: a nagyobb pizza csak vékonyabb lesz.',
    doughEach: (dough) => `Fejenként ${dough} tészta jut.`,
    cubesNeeded: (made, cubes) => `${count(made, 'pizzára')} ${count(cubes, 'kocka')} elég`,
    cubeTooSmall: 'Ez a kocka egy pizzára sem elég',
    dough: 'Tészta',
    sauce: 'Szósz',
    cheese: 'Egy sajtkocka',
    leftOver: 'Az egyenlő osztás maradéka',
    cans: () => 'konzerv',
    pizzas: () => 'pizzára elég',
    slices: () => 'szelet',
    roundedUp: 'felfelé kerekítve',
    roundedDown: 'lefelé kerekítve',
    remainder: 'ha étvágytól függetlenül mindenki ugyanannyi szeletet kapna',
    tooFewToShare: 'Ez kevés: fejenként egy szelet sem jut.',
  },
};
