import { format } from './format.ts';

const { number, count } = format;
const pizzas = (amount: number): string => count(amount, 'pizza', 'pizzas');
const slices = (amount: number): string => count(amount, 'slice', 'slices');
const days = (amount: number): string => count(amount, 'day', 'days');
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
    h: 'h',
    min: 'min',
    s: 's',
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
  echoes: {
    'other-reading': (amount: string): string => `Read as ${amount}`,
    'weight-as-volume': (amount: string): string =>
      `Read as ${amount}, since a gram of sauce is about a millilitre.`,
    'fraction-without-space': (amount: string): string =>
      `Read as ${amount}. For a mixed number, leave a space: 1 1/2.`,
  },
  exactly: (amount: string): string => `Exactly ${amount}`,
  checkFields: (fields: string): string => `To work this out, check ${fields}.`,
  tooExtreme: 'These sizes are too large or too small to work with.',

  plan: {
    startOver: 'Start over',
    fromLink: 'This plan came from a link.',
    ticksStay: 'Your ticks are remembered either way.',
    keepSaves: 'Keep it to make it your own plan.',
    keepReplaces: (own: string): string =>
      `Keeping it replaces your own plan (${own}), which you can bring back later.`,
    keepDrops: (older: string): string => `The plan before that (${older}) is then deleted.`,
    keep: 'Keep this plan',
    backToOwn: 'Back to my plan',
    replaced: {
      'start-over': 'This is a fresh plan.',
      keep: 'This is now your own plan.',
      restore: 'Your plan is back.',
    },
    previousIsKept: (name: string): string => `The previous one (${name}) is still saved.`,
    previous: (name: string): string => `Previous plan: ${name}`,
    restore: 'Bring it back',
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
    typePrices: 'Type the prices of two or more sizes to find the cheapest.',
    leftOut: (fields: string): string => `Not every size could be compared. Check ${fields}.`,
    cost: (money: string): string => `They come to ${money}.`,
    suggest: 'Work out the number for me',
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
    atHand: (amount: string): string => `${amount} at home`,
    bought: (amount: string): string => `${amount} already bought`,
    more: (amount: string): string => `Still to buy: ${amount}`,
    notBought: (item: string): string => `${item}: mark all of it as not bought`,
    otherCheese: (amount: number): string => `your other cheese covers ${pizzas(amount)}`,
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
    prompt: 'Type when the first pizza should be on the table, and each step gets its time.',
    summary: (start: string, end: string): string =>
      `Start at ${start}. The last pizza comes out at ${end}.`,
    nothingToBake: 'There are no pizzas to bake.',
    clock: (hour: number, minute: string, is24Hour: boolean): string =>
      is24Hour
        ? `${String(hour).padStart(2, '0')}:${minute}`
        : `${hour % 12 || 12}:${minute}\u00A0${hour < 12 ? 'am' : 'pm'}`,
    daysBefore: (amount: number): string =>
      amount === 1 ? 'the day before' : `${days(amount)} before`,
    daysAfter: (amount: number): string =>
      amount === 1 ? 'the next day' : `${days(amount)} later`,
    onTheDay: 'on the day',
    before: 'before',
    after: 'later',
    mealtime: 'Mealtime',
    steps: {
      mix: 'Mix and knead',
      rise: 'Let it rise',
      heat: 'Heat the oven',
      divide: 'Divide and rest',
      bake: 'Top and bake',
      eat: 'First pizza on the table',
      last: 'Last pizza comes out',
    },
  },

  method: {
    ingredients: { flour: 'Flour', water: 'Lukewarm water', salt: 'Salt', yeast: 'Dry yeast' },
    pinch: 'A pinch',
    mix: (time: string): string =>
      `Stir these together, then knead until the dough is smooth and springy. Allow ${time}.`,
    riseWarm: (dough: string, time: string): string =>
      `Cover the ${dough} of dough, and leave it somewhere warm for ${time}.`,
    riseCold: (dough: string, time: string): string =>
      `Cover the ${dough} of dough, and leave it for ${time}: in the fridge, except for the last hour.`,
    heat: (time: string): string =>
      `Turn the oven to its hottest, with the tray or stone inside, and give it ${time}.`,
    addDough: (dough: string): string => `Add your ${dough} of ready dough.`,
    takeDough: (dough: string): string =>
      `Take ${dough} of your ready dough: there is none to mix.`,
    divide: (balls: number, weight: string, time: string): string =>
      `Shape ${count(balls, 'ball', 'balls')} of ${weight}, cover, and leave to rest for ${time}.`,
    top: (size: string, sauce: string, cheese: string): string =>
      `Stretch each ball to ${size}, and top it with ${sauce} of sauce and ${cheese} of mozzarella.`,
    bake: (atOnce: number, time: string): string =>
      `Bake ${pizzas(atOnce)} at a time for ${time}, until the crust is brown.`,
    allAtOnce: (amount: number): string =>
      `Slice and serve ${pizzas(amount)}, and turn the oven off.`,
    serve: (amount: number): string =>
      `Serve ${pizzas(amount)}, and put the next in straight away.`,
    nextOut: (times: string): string => `The rest come out at ${times}.`,
    rhythm: (turns: number, time: string): string =>
      `That leaves ${count(turns, 'more turn', 'more turns')} of ${time}.`,
    last: (amount: number): string => `That makes ${pizzas(amount)}. Turn the oven off.`,
  },

  kitchen: {
    dough: 'Your dough',
    oven: 'Your oven',
    hours: 'Hours work too: 24 h',
    ofTheFlour: 'Of the flour’s weight',
    atOnce: 'Pizzas at a time',
  },

  pantry: {
    title: 'Already at home',
    prompt: 'What you have at home comes off the list. Half a can is ½ or 0.5.',
    enough: (amount: number): string => `Enough for ${pizzas(amount)}`,
    first: (groceries: string): string => `Runs out first: ${groceries}`,
    packs: 'Pack sizes in your shop',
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
    introduction: 'Lilly is the party host whose four rules of thumb this calculator is built on.',
    use: {
      bake: 'Your list takes its dough and sauce from the first two. The other two are extras, and do not change how many pizzas to make.',
      order: 'They are for baking at home, and do not change your order.',
    },
    diameter: 'Lilly’s dough does not grow with the diameter: a wider pizza is only thinner.',
    doughEach: (dough: string): string => `The dough comes to ${dough} for each person.`,
    cubesNeeded: (made: number, cubes: number): string =>
      `${count(cubes, 'cube', 'cubes')} would cover ${pizzas(made)}`,
    cubeTooSmall: 'This cube is too small to cover a pizza',
    dough: 'Dough',
    sauce: 'Sauce',
    cheese: 'One cheese cube covers',
    leftOver: 'Remainder of an equal share',
    cans: (amount: number): string => (amount === 1 ? 'can' : 'cans'),
    pizzas: (amount: number): string => (amount === 1 ? 'pizza' : 'pizzas'),
    slices: (amount: number): string => (amount === 1 ? 'slice' : 'slices'),
    roundedUp: 'rounded up',
    roundedDown: 'rounded down',
    remainder: 'if everyone got the same number of slices, hungry or not',
    tooFewToShare: 'Too few to share: not even one slice each.',
  },
};
