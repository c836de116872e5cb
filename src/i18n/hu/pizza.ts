import type { pizza as english } from '../en/pizza.ts';
import { format } from './format.ts';

const { number, count } = format;
const pizzas = (amount: number): string => count(amount, 'pizza');
const slices = (amount: number): string => count(amount, 'szelet');

export const pizza: typeof english = {
  title: 'Pizzakalkulátor',
  systems: { metric: 'Metrikus', us: 'Amerikai' },
  units: {
    metric: { length: 'cm', volume: 'ml', weight: 'g' },
    us: { length: 'in', volume: 'fl oz', weight: 'oz' },
  },
  fields: {
    pizzas: 'Pizzák száma',
    persons: 'Fő pizzánként',
    can: 'Konzerv mérete',
    side: 'Sajtkocka éle',
    thickness: 'Sajt vastagsága',
    diameter: 'Pizza átmérője',
    friends: 'Barátok száma',
    slices: 'Szelet fejenként',
    hydration: 'Hidratáció (%)',
    haveBase: 'Meglévő mennyiség',
    haveCans: 'Meglévő konzerv',
    haveCubes: 'Meglévő sajtkocka',
    units: 'Mértékegység',
    base: 'Tészta vagy liszt',
  },
  notPositive: 'Nullánál nagyobb számot adj meg.',
  below: (limit: number): string => `Legalább ${number(limit)} legyen.`,
  above: (limit: number): string => `Legfeljebb ${number(limit)} lehet.`,
  readAs: (amount: string): string => `Így értettük: ${amount}`,
  exactly: (amount: string): string => `Pontosan ${amount}`,
  waitingFor: (fields: string): string => `Még hiányzik: ${fields}`,
  tooExtreme: 'Ilyen szélsőséges méretekkel nem lehet számolni.',

  link: {
    unreadable: (fields: string): string => `A linkben olvashatatlan érték van: ${fields}.`,
    missing: (fields: string): string =>
      `A link csonkának tűnik. Hiányzik belőle: ${fields}. Helyette az alapértékeket látod.`,
    newer: 'Ez a link az Arcade Night újabb verziójával készült, ezért nem nyitottuk meg.',
    oversized: 'Ez a link túl hosszú egy pizzatervhez, ezért nem nyitottuk meg.',
  },

  results: {
    title: 'Eredmények',
    dough: 'Tészta',
    sauce: 'Szósz',
    cheese: 'Egy sajtkocka',
    leftOver: 'Megmarad',
    cans: (): string => 'konzerv',
    pizzas: (): string => 'pizzára elég',
    slices: (): string => 'szelet',
    roundedUp: 'felfelé kerekítve',
    roundedDown: 'lefelé kerekítve',
    remainder: 'az osztás maradéka',
  },

  plan: {
    title: 'Buliterv',
    suggestion: (friends: number, each: number, needed: number): string =>
      `Ha ${count(friends, 'barát')} fejenként ${count(each, 'szeletet')} eszik, süss ${count(needed, 'pizzát')}.`,
    take: (amount: number): string => `Legyen ${pizzas(amount)}`,
    incomplete: 'Javítsd a megjelölt mezőket, és kiderül, kinek mennyi jut.',
    shares: (made: number, each: number, left: number): string =>
      `${count(made, 'pizzából')} mindenkinek ${slices(each)} jut, és ${left === 0 ? 'nincs maradék' : `${slices(left)} megmarad`}.`,
    even: 'Hogy ne legyen maradék:',
    alsoEven: 'Így sem lesz maradék:',
    picture: (made: number, friends: number, each: number, left: number): string =>
      `${pizzas(made)} nyolcadokra vágva, ${count(friends, 'barát')} között elosztva: fejenként ${slices(each)} jut, és ${slices(left)} marad`,
    noPizzas: 'Nincs pizza, nincs min osztozni.',
    skipped: (amount: number): string => `még ${number(amount)}`,
    friendKey: 'Minden szám egy barátot jelöl',
    leftOverKey: 'Maradék',
  },

  list: {
    title: 'Bevásárlólista',
    heading: (made: number): string => `Bevásárlólista ${count(made, 'pizzához')}`,
    dough: 'Tészta',
    balls: (balls: number, weight: string): string =>
      `${count(balls, 'gombóc')}, egyenként ${weight}`,
    flour: 'Liszt',
    water: 'Víz',
    salt: 'Só',
    yeast: 'Szárított élesztő',
    percent: (percent: number): string => `${number(percent, 2)}%`,
    sauce: 'Szósz',
    cans: (amount: number): string => count(amount, 'konzerv'),
    sauceNote: (size: string, left: string): string => `egyenként ${size}, megmarad ${left}`,
    cheese: 'Sajt',
    cubes: (amount: number): string => count(amount, 'kocka'),
    cheeseNote: (side: string, covers: number): string =>
      `élhossz: ${side}, kockánként ${pizzas(covers)}`,
    cubeTooSmall: 'Egy kocka egy pizzára sem elég. Válassz nagyobb kockát vagy vékonyabb réteget.',
    discNote: (covers: number): string =>
      `A sajtot Lilly saját képletével számoljuk. A teljes körlapon elterítve egy kocka ${count(covers, 'pizzára')} lenne elég.`,
    incomplete: 'A teljes listához javítsd a megjelölt mezőket.',
    copy: 'Lista másolása',
    copyLink: 'Link másolása',
    print: 'Nyomtatás',
  },

  pantry: {
    title: 'Ami van otthon',
    supplies: { dough: 'Tészta', flour: 'Liszt', sauce: 'Szósz', cheese: 'Sajt' },
    prompt: 'Írd be, mi van a konyhában. Amit üresen hagysz, azzal nem számolunk.',
    incomplete: 'Javítsd a megjelölt mezőket, és kiderül, mennyire futja.',
    enough: (amount: number): string => `${count(amount, 'pizzára')} elég`,
    first: (supplies: string): string => `Elsőként fogy el: ${supplies}`,
    pizzas,
  },
};
