import { format } from './format.ts';

const { number, count } = format;
const pizzas = (amount: number): string => count(amount, 'pizza', 'pizzas');
const slices = (amount: number): string => count(amount, 'slice', 'slices');

export const pizza = {
  title: 'Pizza calculator',
  systems: { metric: 'Metric', us: 'US' },
  units: {
    metric: { length: 'cm', volume: 'ml', weight: 'g' },
    us: { length: 'in', volume: 'fl oz', weight: 'oz' },
  },
  fields: {
    pizzas: 'Pizzas',
    persons: 'People per pizza',
    can: 'Can size',
    side: 'Cheese cube side',
    thickness: 'Cheese thickness',
    diameter: 'Pizza diameter',
    friends: 'Friends',
    slices: 'Slices each',
    hydration: 'Hydration (%)',
    haveBase: 'Weight at hand',
    haveCans: 'Cans at hand',
    haveCubes: 'Cubes at hand',
    units: 'Units',
    base: 'Dough or flour',
  },
  notPositive: 'This must be above 0.',
  below: (limit: number): string => `This must be at least ${number(limit)}.`,
  above: (limit: number): string => `This can be at most ${number(limit)}.`,
  readAs: (amount: string): string => `Read as ${amount}`,
  exactly: (amount: string): string => `Exactly ${amount}`,
  waitingFor: (fields: string): string => `Waiting for: ${fields}`,
  tooExtreme: 'These sizes are too extreme to work out.',

  link: {
    unreadable: (fields: string): string =>
      `This link has a value that could not be read: ${fields}.`,
    missing: (fields: string): string =>
      `This link seems cut short. It has no value for: ${fields}. The usual ones are shown.`,
    newer: 'This link was made by a newer version of Arcade Night, and was not opened.',
    oversized: 'This link is too long to be a pizza plan, and was not opened.',
  },

  results: {
    title: 'Results',
    dough: 'Dough',
    sauce: 'Sauce',
    cheese: 'One cheese cube',
    leftOver: 'Left over',
    cans: (amount: number): string => (amount === 1 ? 'can' : 'cans'),
    pizzas: (amount: number): string => (amount === 1 ? 'pizza' : 'pizzas'),
    slices: (amount: number): string => (amount === 1 ? 'slice' : 'slices'),
    roundedUp: 'rounded up',
    roundedDown: 'rounded down',
    remainder: 'the remainder',
  },

  plan: {
    title: 'Party plan',
    suggestion: (friends: number, each: number, needed: number): string =>
      `For ${count(friends, 'friend', 'friends')} at ${slices(each)} each, make ${pizzas(needed)}.`,
    take: (amount: number): string => `Use ${pizzas(amount)}`,
    incomplete: 'Correct the marked fields to see the shares.',
    shares: (made: number, each: number, left: number): string =>
      `With ${pizzas(made)}, everyone gets ${slices(each)}, with ${left === 0 ? 'none' : number(left)} left over.`,
    even: 'To leave none over:',
    alsoEven: 'These leave none over too:',
    picture: (made: number, friends: number, each: number, left: number): string =>
      `${pizzas(made)} in eighths, shared by ${count(friends, 'friend', 'friends')}: ${slices(each)} each, and ${slices(left)} left over`,
    noPizzas: 'No pizzas, nothing to share.',
    skipped: (amount: number): string => `${number(amount)} more`,
    friendKey: 'Each number is one friend',
    leftOverKey: 'Left over',
  },

  list: {
    title: 'Shopping list',
    heading: (made: number): string => `Shopping list for ${pizzas(made)}`,
    dough: 'Dough',
    balls: (balls: number, weight: string): string =>
      `${count(balls, 'ball', 'balls')} of ${weight}`,
    flour: 'Flour',
    water: 'Water',
    salt: 'Salt',
    yeast: 'Dry yeast',
    percent: (percent: number): string => `${number(percent, 2)}%`,
    sauce: 'Sauce',
    cans: (amount: number): string => count(amount, 'can', 'cans'),
    sauceNote: (size: string, left: string): string => `${size} each, ${left} left over`,
    cheese: 'Cheese',
    cubes: (amount: number): string => count(amount, 'cube', 'cubes'),
    cheeseNote: (side: string, covers: number): string =>
      `side ${side}, ${pizzas(covers)} from each`,
    cubeTooSmall: 'One cube covers no pizza. Choose a bigger cube or a thinner layer.',
    discNote: (covers: number): string =>
      `Cheese follows Lilly’s own formula. Going by the area of the whole disc, one cube would cover ${pizzas(covers)}.`,
    incomplete: 'Correct the marked fields to complete the list.',
    copy: 'Copy list',
    copyLink: 'Copy link',
    print: 'Print',
  },

  pantry: {
    title: 'What I have',
    supplies: { dough: 'Dough', flour: 'Flour', sauce: 'Sauce', cheese: 'Cheese' },
    prompt: 'Fill in what is in the kitchen. Whatever you leave empty is not counted.',
    incomplete: 'Correct the marked fields to see how far it goes.',
    enough: (amount: number): string => `Enough for ${pizzas(amount)}`,
    first: (supplies: string): string => `Runs out first: ${supplies}`,
    pizzas,
  },
};
