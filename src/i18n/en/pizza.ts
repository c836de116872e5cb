import { format } from './format.ts';

const { number, count } = format;
const pizzas = (amount: number): string => count(amount, 'pizza', 'pizzas');
const slices = (amount: number): string => count(amount, 'slice', 'slices');
const friends = (amount: number): string => count(amount, 'friend', 'friends');

export const pizza = {
  title: 'Pizza calculator',
  systems: { metric: 'Metric', us: 'US' },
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
    friends: 'Friends',
    children: 'Children among them',
    pizzas: 'Pizzas',
    persons: 'People per pizza',
    can: 'Can size',
    side: 'Cheese cube side',
    thickness: 'Cheese thickness',
    diameter: 'Pizza diameter',
    hydration: 'Hydration',
    flourPack: 'Bag of flour',
    yeastPack: 'Sachet of yeast',
    cheesePack: 'Pack of mozzarella',
    haveFlour: 'Flour at hand',
    haveDough: 'Dough at hand',
    haveYeast: 'Yeast at hand',
    haveCans: 'Cans at hand',
    haveCheese: 'Mozzarella at hand',
    haveCubes: 'Cubes at hand',
    fees: 'Delivery and tip',
    payers: 'People who pay',
    name: 'Name of the party',
    units: 'Units',
    appetite: 'How hungry?',
    list: 'Shopping list',
  },
  size: (row: number): string => `Size ${number(row)}`,
  price: (row: number): string => `Price ${number(row)}`,

  problems: {
    'not-positive': 'This must be above 0.',
    'not-cents': 'A price has at most two decimals.',
    below: (limit: number): string => `This must be at least ${number(limit)}.`,
    above: (limit: number): string => `This can be at most ${number(limit)}.`,
    'more-than-friends': (limit: number): string =>
      `Count the children among the friends too: there are only ${number(limit)}.`,
    wrongUnit: (word: string): string => `“${word}” is no unit for this field.`,
    useUnits: (metric: string, us: string): string => `Use ${metric} or ${us}.`,
  },
  readAs: (amount: string): string => `Read as ${amount}`,
  exactly: (amount: string): string => `Exactly ${amount}`,
  waitingFor: (fields: string): string => `Waiting for: ${fields}`,
  tooExtreme: 'These sizes are too extreme to work out.',

  plan: {
    startOver: 'Start over',
    notSaved: 'This plan came from a link. Change it freely: your saved plan stays as it is.',
    keep: 'Keep this plan',
    backToOwn: 'Back to my plan',
    replaced: { 'start-over': 'Back to the defaults.', keep: 'This is now your saved plan.' },
    undo: 'Undo',
    print: 'Print',
    copyLink: 'Copy link',
    headCount: (all: number, children: number): string =>
      children === 0
        ? friends(all)
        : `${friends(all)}, including ${count(children, 'child', 'children')}`,
  },

  link: {
    unreadable: (fields: string): string =>
      `This link has a value that could not be read: ${fields}.`,
    cutShort: 'This link seems cut short. Where it has no value, the usual one is shown.',
    newer: 'This link was made by a newer version of Arcade Night, and was not opened.',
    oversized: 'This link is too long to be a pizza plan, and was not opened.',
  },

  party: {
    title: 'Who is coming?',
    everyone: 'Everyone who eats',
    appetites: { light: 'Light', normal: 'Normal', hungry: 'Hungry' },
    portions: (adult: number, child: number): string =>
      `An adult eats ${slices(adult)}, a child ${number(child)}.`,
    mode: 'Bake or order in',
    modes: { bake: 'Bake', order: 'Order in' },
  },

  answer: {
    unknown: 'How many pizzas?',
    make: (amount: number): string => `Make ${pizzas(amount)}`,
    order: (amount: number, size: string): string => `Order ${pizzas(amount)} of ${size}`,
    enough: (wanted: number, spare: number): string =>
      `The party eats ${slices(wanted)}, with ${spare === 0 ? 'none' : number(spare)} to spare.`,
    tooFew: (needed: number, short: number): string =>
      `Too few: ${slices(short)} short. This party needs ${pizzas(needed)}.`,
    noPrice: 'Type the prices below to find the cheapest size.',
    cost: (money: string): string => `They come to ${money}.`,
    follows: 'Follows the head count',
    follow: 'Follow the head count',
    picture: 'The slices, numbered by who eats them',
    skipped: (amount: number): string => `${number(amount)} more`,
    adult: 'Adult',
    child: 'Child',
    spare: 'To spare',
  },

  list: {
    heading: (made: number): string => `Shopping list for ${pizzas(made)}`,
    groceries: {
      flour: 'Flour',
      yeast: 'Dry yeast',
      salt: 'Salt',
      sauce: 'Tomato sauce',
      cheese: 'Mozzarella',
    },
    packs: {
      flour: (packs: number, size: string): string => `${count(packs, 'bag', 'bags')} of ${size}`,
      yeast: (packs: number, size: string): string =>
        `${count(packs, 'sachet', 'sachets')} of ${size}`,
      sauce: (packs: number, size: string): string => `${count(packs, 'can', 'cans')} of ${size}`,
      cheese: (packs: number, size: string): string =>
        `${count(packs, 'pack', 'packs')} of ${size}`,
    },
    nothingToBuy: 'None to buy',
    needed: (amount: string): string => `${amount} needed`,
    atHand: (amount: string): string => `${amount} at hand`,
    cubes: (amount: number, side: string): string =>
      `by Lilly’s formula, ${count(amount, 'cube', 'cubes')} of ${side}`,
    cubeTooSmall: 'Lilly’s cube is too small to cover a pizza',
    newLine: 'Anything else to buy',
    newLineExample: 'Basil, olives…',
    add: 'Add',
    remove: (line: string): string => `Remove ${line}`,
    lineProblems: {
      empty: (): string => 'Type what to buy.',
      repeated: (): string => 'That is on the list already.',
      'too-long': (most: number): string => `A line can have at most ${number(most)} characters.`,
      'too-many': (most: number): string => `You can add at most ${number(most)} lines.`,
    },
    copy: 'Copy list',
  },

  dough: {
    title: 'Mixing the dough',
    ingredients: { flour: 'Flour', water: 'Water', salt: 'Salt', yeast: 'Dry yeast' },
    balls: (balls: number, weight: string, aHead: string): string =>
      `${count(balls, 'ball', 'balls')} of ${weight}, which is ${aHead} of dough a head.`,
    lessAtHand: 'Mix this much, and add the dough at hand.',
    diameter: 'Lilly’s dough does not grow with the diameter: a wider pizza is only thinner.',
  },

  pantry: {
    title: 'In the pantry',
    prompt: 'What you have at home comes off the list. Half a can is ½ or 0.5.',
    enough: (amount: number): string => `Enough for ${pizzas(amount)}`,
    first: (groceries: string): string => `Runs out first: ${groceries}`,
    packs: 'Pack sizes in your shop',
  },

  menu: {
    title: 'The menu',
    prompt:
      'Type each diameter and its price. Appetite goes by area: a slice is an eighth of a 30\u00A0cm (12\u00A0in) pizza.',
    offer: (amount: number, size: string): string => `${number(amount)} × ${size}`,
    cheapest: 'Cheapest',
    noSize: 'Type a size from the menu.',
  },

  bill: {
    title: 'The order',
    noPrice: 'Type its price to split the bill.',
    total: 'Total',
    payers: (amount: number): string =>
      amount === 1 ? '1 person pays' : `${number(amount)} people each pay`,
    copy: 'Copy order',
  },

  results: {
    title: 'Lilly’s four formulas',
    dough: 'Dough',
    sauce: 'Sauce',
    cheese: 'One cheese cube',
    leftOver: 'Left over',
    cans: (amount: number): string => (amount === 1 ? 'can' : 'cans'),
    pizzas: (amount: number): string => (amount === 1 ? 'pizza' : 'pizzas'),
    slices: (amount: number): string => (amount === 1 ? 'slice' : 'slices'),
    roundedUp: 'rounded up',
    roundedDown: 'rounded down',
    remainder: 'the remainder if all get the same',
    tooFewToShare: 'Too few to share: not even one slice each.',
    even: 'To share evenly, with none left over:',
    take: (amount: number): string => `Use ${pizzas(amount)}`,
  },
};
