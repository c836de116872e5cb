import { format } from './format.ts';

const { number, count } = format;
const pizzas = (amount: number): string => count(amount, 'pizza', 'pizzas');
const slices = (amount: number): string => count(amount, 'slice', 'slices');
const days = (amount: number): string => count(amount, 'day', 'days');
const friends = (amount: number): string => count(amount, 'friend', 'friends');

export const pizza = {
  tabs: { plan: 'Plan', shop: 'Shop', bake: 'Bake' },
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
    h: 'h',
    min: 'min',
    s: 's',
    celsius: '°C',
    fahrenheit: '°F',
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
    hydration: 'Water in the dough',
    flourPack: 'Bag of flour',
    yeastPack: 'Sachet of yeast',
    cheesePack: 'Pack of mozzarella',
    haveFlour: 'Flour at home',
    haveDough: 'Ready dough at home',
    haveYeast: 'Yeast at home',
    haveCans: 'Sauce cans at home',
    haveCheese: 'Mozzarella at home',
    haveCubes: 'Cubes at home',
    eatingAt: 'Eating at',
    eatingOn: 'Day',
    risesIn: 'Where the dough rises',
    roomHeat: 'Room temperature',
    fridgeHeat: 'Fridge temperature',
    warmTime: 'Time to warm up',
    topTime: 'Time to top one',
    mixTime: 'Kneading time',
    riseTime: 'Rising time',
    restTime: 'Resting time',
    heatTime: 'Time to heat up',
    bakeTime: 'Baking time',
    ovenHolds: 'Room in the oven',
    fees: 'Delivery and tip',
    payers: 'People who pay',
    coin: 'Smallest coin',
    name: 'Name of the party',
    units: 'Units',
    appetite: 'How hungry?',
    list: 'Shopping list',
  },
  size: (row: number): string => `Size ${number(row)}`,
  price: (row: number): string => `Price ${number(row)}`,

  problems: {
    'not-positive': 'This must be above 0.',
    'not-a-number': 'This cannot be read as one amount. Type a number, with its unit if you like.',
    'price-without-size': 'Type the diameter that this price is for.',
    'not-cents': 'A price has at most two decimals.',
    below: (limit: number): string => `This must be at least ${number(limit)}.`,
    above: (limit: number): string => `This can be at most ${number(limit)}.`,
    'more-than-friends': (limit: number): string =>
      `That is more than the ${friends(limit)} in all. Count the children under Friends too.`,
    wrongUnit: (word: string): string => `“${word}” is not a unit that this field can use.`,
    numberAlone: 'Type just the number.',
    useUnits: (metric: string, us: string): string => `Use ${metric} or ${us}.`,
  },
  readAs: (amount: string): string => `Read as ${amount}`,
  exactly: (amount: string): string => `Exactly ${amount}`,
  checkFields: (fields: string): string => `To work this out, check ${fields}.`,
  tooExtreme: 'These sizes are too large or too small to work with.',

  plan: {
    startOver: 'Start over',
    fromLink: 'This plan came from a link. Your own stays as it is.',
    keep: 'Keep this plan',
    backToOwn: 'Back to my plan',
    replaced: { 'start-over': 'This is a fresh plan.', keep: 'This is now your own plan.' },
    earlierAreKept: 'Earlier ones are under Recent plans.',
    recent: 'Recent plans',
    recentNote: 'The twelve latest plans are kept on this device.',
    noRecent: 'Plans that you leave, and links that you tick, will be listed here.',
    fromFriend: 'From a link',
    open: 'Open',
    unnamed: 'no name',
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
    cutShort: 'This link seems cut short. The missing values were filled in with the usual ones.',
    newer: 'This link was made by a newer version of Arcade Night, and was not opened.',
    oversized: 'This link is too long to be a pizza plan, and was not opened.',
  },

  party: {
    title: 'Who is coming?',
    everyone: 'Everyone, you too',
    appetites: { light: 'Light', normal: 'Normal', hungry: 'Hungry' },
    portions: (adult: number, child: number): string =>
      `An adult eats ${slices(adult)}, a child ${number(child)}.`,
    mode: 'Bake or order in',
    modes: { bake: 'Home-made', order: 'Order in' },
  },

  answer: {
    unknown: 'How many pizzas?',
    make: (amount: number): string => `Make ${pizzas(amount)}`,
    order: (amount: number, size: string): string => `Order ${pizzas(amount)} of ${size}`,
    enough: (wanted: number, spare: number): string =>
      `The party eats ${slices(wanted)}, with ${spare === 0 ? 'none' : number(spare)} to spare.`,
    tooFew: (needed: number, short: number): string =>
      `Too few: ${slices(short)} short. This party needs ${pizzas(needed)}.`,
    typePrices: 'Type the menu’s prices under Shop to find the cheapest size.',
    leftOut: (fields: string): string => `Not every size could be compared. Check ${fields}.`,
    cost: (money: string): string => `They come to ${money}.`,
    suggest: 'Work out the number for me',
    picture: 'The slices, numbered by who eats them',
    skipped: (amount: number): string => `${number(amount)} more`,
    key: (hasChildren: boolean): string =>
      `Each number is a guest${hasChildren ? ', and green a child' : ''}. Dashed slices are spare.`,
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
    atHand: (amount: string): string => `${amount} at home`,
    bought: (amount: string): string => `${amount} already bought`,
    more: (amount: string): string => `Still to buy: ${amount}`,
    notBought: 'None bought yet',
    change: (item: string): string => `${item}: at home, and pack size`,
    newLine: 'Anything else to buy',
    newLineExample: 'Basil, olives…',
    add: 'Add',
    remove: (line: string): string => `Remove ${line}`,
    removed: (line: string): string => `Removed “${line}”.`,
    lineProblems: {
      empty: (): string => 'Type what to buy.',
      repeated: (): string => 'That is on the list already.',
      'too-long': (most: number): string => `A line can have at most ${number(most)} characters.`,
      'too-many': (most: number): string => `You can add at most ${number(most)} lines.`,
    },
    copy: 'Copy list',
  },

  timetable: {
    title: 'Timetable',
    nothingToBake: 'There are no pizzas to bake.',
    clock: (hour: number, minute: string, is24Hour: boolean): string =>
      is24Hour
        ? `${String(hour).padStart(2, '0')}:${minute}`
        : `${hour % 12 || 12}:${minute}\u00A0${hour < 12 ? 'am' : 'pm'}`,
    daysAway(amount: number): string {
      if (amount < 0) return amount === -1 ? 'The day before' : `${days(-amount)} before`;
      return ['On the day', 'The next day'][amount] ?? `${days(amount)} later`;
    },
    before: 'before',
    after: 'later',
    mealtime: 'Mealtime',
    steps: {
      mix: 'Mix and knead',
      chill: 'Into the fridge',
      rise: 'Let it rise',
      warm: 'Out of the fridge',
      heat: 'Heat the oven',
      divide: 'Divide and rest',
      top: 'Stretch and top',
      bake: 'Bake',
      eat: 'First pizza on the table',
      last: 'Last pizza comes out',
    },
  },

  method: {
    mix: (time: string): string => `Knead until smooth and springy. Allow ${time}.`,
    chill: (time: string): string => `Cover the dough, and leave it for ${time}.`,
    rise: (time: string): string => `Cover the dough, and leave it in the room for ${time}.`,
    warm: (time: string): string => `Let it warm up, still covered, for ${time}.`,
    heat: (time: string): string => `At its hottest, with the tray or stone inside, for ${time}.`,
    divide: (balls: number, weight: string, time: string): string =>
      `Shape ${count(balls, 'ball', 'balls')} of ${weight}, and cover for ${time}.`,
    top: (size: string, sauce: string, cheese: string): string =>
      `Stretch to ${size}. Add ${sauce} of sauce and ${cheese} of mozzarella.`,
    bake: (atOnce: number, time: string): string =>
      `${pizzas(atOnce)} at a time for ${time}, until the crust is brown.`,
    next: (atOnce: number, time: string): string =>
      `Top and bake the rest: ${pizzas(atOnce)} every ${time}.`,
    last: 'Turn the oven off.',
  },

  kitchen: {
    hours: 'Or 8 h, or 3 days',
    places: { room: 'In the room', fridge: 'In the fridge' },
    oven: 'Oven',
    ovens: { home: 'Home oven', pizza: 'Pizza oven' },
    more: 'Change the usual times',
  },

  recipe: {
    title: 'Recipe',
    balls: (balls: number, weight: string): string =>
      `The dough makes ${count(balls, 'ball', 'balls')} of ${weight}.`,
    scaled: (factor: string): string =>
      `The formulas are for 30\u00A0cm, so their dough and sauce are scaled by area, ×\u00A0${factor}.`,
    nothingToMix: 'There is none to mix.',
    water: 'Water',
    dryYeast: 'Instant dry yeast',
    freshYeast: 'Or fresh yeast',
    teaspoons: (amount: string): string => `${amount}\u00A0tsp`,
    grains: 'a few grains',
    skipsFridge:
      'Warming up takes all of that time, so the dough stays in the room. For the fridge, let it rise longer.',
    tooShort: 'That is too short or too cold for a full rise, so the crust will be dense.',
  },

  menu: {
    title: 'The menu',
    prompt:
      'Type each diameter and its price. A larger pizza feeds more: one slice here means an eighth of a 30\u00A0cm (12\u00A0in) pizza.',
    offer: (amount: number, size: string): string => `${number(amount)} × ${size}`,
    cheapest: 'Cheapest',
    alwaysCheapest: 'Always order the cheapest size',
    noSize: 'Type a size from the menu.',
  },

  bill: {
    title: 'The order',
    noPrice: 'Type its price to split the bill.',
    total: 'Total',
    payers: (amount: number): string =>
      amount === 1 ? '1 person pays' : `${number(amount)} people each pay`,
    feesHint: 'Such as 3, 10% or 3\u00A0+\u00A010%',
    coinHint: 'Shares are rounded to this',
    copy: 'Copy order',
  },

  results: {
    title: 'Lilly’s four formulas',
    notForOrders: 'They are for baking at home, and do not change your order.',
    dough: 'Dough',
    sauce: 'Sauce',
    cheese: 'One cheese cube covers',
    leftOver: 'Remainder of an equal share',
    cans: (amount: number): string => (amount === 1 ? 'can' : 'cans'),
    pizzas: (amount: number): string => (amount === 1 ? 'pizza' : 'pizzas'),
    slices: (amount: number): string => (amount === 1 ? 'slice' : 'slices'),
    roundedUp: 'rounded up',
    roundedDown: 'rounded down',
    remainder: 'if everyone got the same',
    tooFewToShare: 'which is not even one slice each',
  },
};
