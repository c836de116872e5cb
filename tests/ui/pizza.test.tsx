import { screen, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openPlan } from '../../src/domain/pizza/recentPlans.ts';
import { PIZZA_FORMAT } from '../../src/domain/pizza/savedPlan.ts';
import VERSION_1 from '../fixtures/saved/pizza-v1.json';
import VERSION_2 from '../fixtures/saved/pizza-v2.json';
import VERSION_3 from '../fixtures/saved/pizza-v3.json';
import VERSION_4 from '../fixtures/saved/pizza-v4.json';
import { openApp } from '../support/openApp.tsx';
import { testPlatform } from '../support/platform.ts';

// `getByLabelText` would search the whole page once for each of its thirty fields.
const field = (label: string) =>
  screen.getByText<HTMLLabelElement>(new RegExp(`^${label}`), { selector: 'label' }).control ??
  expect.unreachable();
const button = (name: string) => screen.getByRole('button', { name });
const radio = (name: string | RegExp) => screen.getByRole('radio', { name });
const line = (item: string) => screen.getByRole('checkbox', { name: new RegExp(`^${item}`) });
const statusOf = (testId: string) => screen.getByTestId(testId).closest('[role=status]');
const results = () =>
  ['dough-grams', 'sauce-cans', 'cheese-pizzas', 'leftover-slices'].map(
    (id) => screen.getByTestId(id).textContent,
  );

async function openPizza(typed = {}, address = '#/pizza', platform = testPlatform()) {
  const { user, services } = await openApp(address, platform);
  await screen.findByTestId('dough-grams');
  async function fill(texts: Record<string, string>) {
    for (const [label, text] of Object.entries(texts)) {
      const tab = field(label).closest('[role=tabpanel][hidden]')?.getAttribute('aria-labelledby');
      if (tab) await user.click(document.getElementById(tab) ?? expect.unreachable());
      await user.tripleClick(field(label));
      await user.paste(text);
    }
  }
  async function copied(name: string) {
    await user.click(button(name));
    return platform.clipboard.copy.mock.lastCall?.[0].split('\n');
  }
  const show = (name: string) => user.click(screen.getByRole('tab', { name }));
  /** Types in the fields of one row of the shopping list. */
  async function stock(item: string, texts: Record<string, string>) {
    await show('Shop');
    await user.click(button(`${item}: at home, and pack size`));
    await fill(texts);
  }
  await fill(typed);
  return { user, platform, services, fill, copied, show, stock };
}

describe('the party', () => {
  test('sets the pizzas until a number is typed, and one press hands them back', async () => {
    const { user, fill, show } = await openPizza({ Friends: '21' });
    expect(screen.getByRole('heading', { name: 'Make 8 pizzas' })).toBeInTheDocument();
    await fill({ Pizzas: '3', Friends: '12', Children: '4' });
    expect(field('Pizzas')).toHaveValue('3');
    await user.click(screen.getByLabelText('Work out the number for me'));
    expect(field('Pizzas')).toHaveValue('4');
    expect(screen.getByText('The party eats 32 slices, with none to spare.')).toBeInTheDocument();
    await user.click(radio('Hungry'));
    await show('Shop');
    expect(screen.getByRole('heading', { name: 'Shopping list for 6 pizzas' })).toBeInTheDocument();
  });

  test('leaves a number alone that was typed over the very same one', async () => {
    await openPizza({ Pizzas: '4', Friends: '21' });
    expect(field('Pizzas')).toHaveValue('4');
  });

  test('is told of too few pizzas, beside Lilly’s leftovers too', async () => {
    await openPizza({ Pizzas: '4', Friends: '200' });
    expect(screen.getByText(/^Too few: 568 slices short.*75 pizzas/)).toBeInTheDocument();
    expect(statusOf('leftover-slices')).toHaveTextContent(/32 slices.*not even one slice each/);
  });
});

describe('the four results', () => {
  test('follow the typing', async () => {
    await openPizza({
      Pizzas: '4',
      'People per pizza': '8',
      'Can size': '¼ l',
      'Cheese cube side': '২৫',
      'Cheese thickness': '0,5',
      Friends: '3',
    });
    expect(results()).toEqual(['1440', '2', '331', '2']);
  });

  test('stay Lilly’s for a larger pizza, while Shop and Bake scale them and say so', async () => {
    await openPizza({ 'Pizza diameter': '40' });
    expect(results()).toEqual(['780', '1', '8', '4']);
    expect(screen.getAllByText(/3 balls of 462 g.*scaled by area, × 1.78/)).toHaveLength(2);
    expect(screen.getByText(/Add 222 ml of sauce and 222 g of mozzarella/)).toBeInTheDocument();
  });

  test('that need a bad field say so aloud, and the others stay', async () => {
    await openPizza({ Pizzas: '1,5' });
    expect(field('Pizzas')).toBeInvalid();
    expect(field('Pizzas')).toHaveAccessibleDescription('This must be a whole number.');
    expect(results()).toEqual(['–', '–', '10', '–']);
    expect(statusOf('sauce-cans')).toHaveTextContent('To work this out, check Pizzas.');
  });

  test('never show NaN or Infinity, and nor does anything else', async () => {
    const tiny = '1e-320';
    const { user, fill, stock, show } = await openPizza({
      Pizzas: '4',
      'Can size': tiny,
      'Cheese thickness': tiny,
      'Pizza diameter': tiny,
    });
    await stock('Flour', { 'Bag of flour': tiny });
    await stock('Mozzarella', { 'Cubes at home': '1' });
    await show('Plan');
    expect(results()).toEqual(['1040', '–', '–', '2']);
    expect(document.body).not.toHaveTextContent(/NaN|Infinity|∞/);
    await user.click(radio('Order in'));
    await fill({ 'Size 1': tiny, 'Price 1': '5' });
    expect(document.body).not.toHaveTextContent(/NaN|Infinity|∞/);
  });

  test('and what was typed are the same in other units, even across a reload', async () => {
    const { user, platform } = await openPizza({ Pizzas: '8', 'Can size': '250' });
    await user.click(radio('US'));
    expect(field('Can size')).toHaveValue('8.5');
    expect(results()).toEqual(['2080', '4', '10', '4']);
    expect(field('Pizza diameter')).toHaveValue('12');
    expect(statusOf('dough-grams')).toHaveTextContent('4 lb 9 oz');

    const reloaded = await openPizza({}, '#/pizza', platform);
    await reloaded.user.click(radio('Metric'));
    expect(field('Can size')).toHaveValue('250');
  });
});

describe('a field', () => {
  const ANSWERS = [
    ['Can size', '1,250', 'Read as 1250 ml'],
    ['Pizzas', '2.500', 'Read as 2500'],
    ['Pizza diameter', '12"', 'Read as 30.48 cm'],
    ['Can size', '400g', 'Read as 400 ml'],
    ['Rising time', '3 days', /^Read as 72\sh$/],
    ['Cheese cube side', '11/2', 'Read as 5.5 cm'],
    ['Flour at home', '2 bags', '“bags” is not a unit that this field can use. Use g or lb.'],
    ['Children', '11', /more than the 10 friends/],
  ] as const;

  test('says how it read a text, or why it could not', async () => {
    const { fill, stock } = await openPizza();
    await stock('Flour', {});
    for (const [label, text, description] of ANSWERS) {
      await fill({ [label]: text });
      expect(field(label), text).toHaveAccessibleDescription(description);
    }
  });

  test('keeps its meaning when the language changes', async () => {
    const { user } = await openPizza({ 'Cheese cube side': '25', 'Cheese thickness': '1.125' });
    await user.selectOptions(screen.getByLabelText('Language'), 'hu');
    await screen.findByDisplayValue('1,125');
    expect(results()[2]).toBe('147');
  });

  test('reads a comma as the interface language does', async () => {
    await openPizza(
      { 'Konzerv mérete': '1,250 l' },
      '#/pizza',
      testPlatform({ languageTags: ['hu'] }),
    );
    expect(field('Konzerv mérete')).toHaveAccessibleDescription('Így értettük: 1250 ml');
  });

  test('shows a plan’s numbers in the digits of the interface language', async () => {
    await openPizza({}, '#/pizza?v=2&can=375&mode=bake', testPlatform({ languageTags: ['bn'] }));
    expect(screen.getByDisplayValue('৩৭৫')).toBeInTheDocument();
  });

  test('shows the keys as typed, and the reader’s digits once it is left', async () => {
    const { user } = await openPizza({ 'Can size': '৪০০' });
    expect(field('Can size')).toHaveValue('৪০০');
    await user.tab();
    expect(field('Can size')).toHaveValue('400');
  });
});

describe('the shopping list', () => {
  test('is copied with the party’s name, the host’s lines and the ticks', async () => {
    const { user, copied, stock } = await openPizza({
      Children: '2',
      'Name of the party': 'Zoë turns 9',
    });
    await stock('Tomato sauce', { 'Sauce cans at home': '½' });
    await stock('Flour', { 'Flour at home': '1 kg' });
    await user.type(field('Anything else'), 'Basil{Enter}Ham{Enter}Olives{Enter}');
    await user.click(button('Remove Ham'));
    await user.click(line('Olives'));
    await user.click(line('Dry yeast'));
    expect(await copied('Copy list')).toEqual([
      'Shopping list for 4 pizzas',
      'Zoë turns 9 · 10 friends, including 2 children',
      '- Flour: None to buy (646 g needed · 1 kg at home)',
      '✓ Dry yeast: 1 sachet of 7 g (3.9 g needed)',
      '- Salt: 16 g',
      '- Tomato sauce: 1 can of 400 ml (500 ml needed · 200 ml at home)',
      '- Mozzarella: 4 packs of 125 g (500 g needed)',
      '- Basil',
      '✓ Olives',
    ]);
  });

  test('keeps a blocked line, with the reason', async () => {
    const { copied, show } = await openPizza({ 'Can size': 'big' });
    await show('Shop');
    expect(await copied('Copy list')).toContain(
      '- Tomato sauce: ? (To work this out, check Can size.)',
    );
  });

  test('says what is still to buy once the party needs more than was bought', async () => {
    const { user, fill, show, stock } = await openPizza({ Friends: '200' });
    await show('Shop');
    await user.click(line('Mozzarella'));
    await fill({ Friends: '201' });
    await stock('Mozzarella', {});
    expect(line('Mozzarella')).not.toBeChecked();
    expect(line('Mozzarella')).toHaveAccessibleName(
      /Still to buy: 1 pack of.*9.375\skg already bought/,
    );
    await user.click(button('None bought yet'));
    expect(line('Mozzarella')).toHaveAccessibleName(/^Mozzarella 76 packs/);
  });

  test('shows what was bought as its amount once the packs are of another size', async () => {
    const { user, show } = await openPizza();
    await show('Shop');
    await user.click(line('Mozzarella'));
    expect(line('Mozzarella')).toHaveAccessibleName(/^Mozzarella 4 packs of 125\sg/);
    await show('Plan');
    await user.click(radio('US'));
    await show('Shop');
    expect(line('Mozzarella')).toBeChecked();
    expect(line('Mozzarella')).toHaveAccessibleName(/^Mozzarella 1\slb 2\soz /);
  });

  test('brings a removed line back in its place, with its tick', async () => {
    const { user, copied, show } = await openPizza({}, '#/pizza?v=2&got=Ham&get=Basil&mode=bake');
    await show('Shop');
    await user.click(button('Remove Ham'));
    await user.click(button('Undo'));
    expect((await copied('Copy list'))?.slice(-2)).toEqual(['✓ Ham', '- Basil']);
  });

  test('takes a tick for what the pantry lacks, not for the whole amount', async () => {
    const { user, stock } = await openPizza();
    await stock('Tomato sauce', { 'Sauce cans at home': '1' });
    await user.click(line('Tomato sauce'));
    expect(line('Tomato sauce')).toBeChecked();
  });

  test('says "Copied." once, and shows a link that could not be copied', async () => {
    const { platform, copied, show } = await openPizza();
    await show('Shop');
    await copied('Copy list');
    const [link] = (await copied('Copy link')) ?? [];
    expect(screen.getAllByText('Copied.')).toHaveLength(1);
    platform.clipboard.copy.mockResolvedValue(false);
    await copied('Copy link');
    expect(screen.getByRole('textbox', { name: 'Copy link' })).toHaveValue(link);
  });
});

describe('the timetable', () => {
  const steps = () =>
    within(screen.getByRole('list', { name: 'Timetable' }))
      .getAllByRole('listitem')
      .map((step) => step.textContent.replace(/\s+/g, ' '));

  const recipe = () =>
    screen.getByTestId('yeast-grams').closest('dl')?.textContent.replace(/\s+/g, ' ');

  test('counts back from the first pizza, with each step’s own amounts', async () => {
    await openPizza({ 'Eating at': '19:00' });
    expect(recipe()).toBe(
      'Flour646 gWater374 gSalt16 gInstant dry yeast3.9 g (1¼ tsp)Or fresh yeast12 g',
    );
    expect(steps()).toEqual([
      expect.stringMatching(/^ 16:00 Mix and knead.*15 min/),
      expect.stringMatching(/^ 16:15 Let it rise.*room for 2 h/),
      expect.stringMatching(/^ 18:05 Heat the oven.*hottest.*45 min/),
      expect.stringMatching(/^ 18:15 Divide and rest Shape 4 balls of 260 g.*30 min/),
      expect.stringMatching(/^ 18:45 Stretch and top.*30 cm.*125 ml.*125 g/),
      expect.stringMatching(/^ 18:50 Bake 1 pizza at a time for 10 min/),
      expect.stringMatching(/^ 19:00 First pizza on the table.*1 pizza every 10 min/),
      expect.stringMatching(/^ 19:30 Last pizza comes out/),
    ]);
  });

  test('leaves a pizza oven time for topping, and a long rise takes less yeast', async () => {
    const { user } = await openPizza({ 'Eating at': '18:00', 'Rising time': '20 h' });
    await user.click(radio('Pizza oven'));
    expect(steps().at(-1)).toContain('18:19');
    expect(recipe()).toContain('0.21 g (1/16 tsp)');
  });

  test('names other days, on the browser’s kind of clock', async () => {
    const fields = { Pizzas: '32', 'Eating at': '19:00', 'Rising time': '24 h' };
    await openPizza(fields, '#/pizza', { ...testPlatform(), is24Hour: false });
    expect(steps()[0]).toMatch(/^The day before 6:00 pm Mix/);
    expect(steps()[2]).toMatch(/^On the day 4:15 pm Out of the fridge/);
    expect(steps().at(-1)).toMatch(/^The next day 12:10 am/);
  });

  test('names weekdays, and keeps a rise its length when the clocks go forward', async () => {
    vi.stubEnv('TZ', 'Europe/London');
    onTestFinished(() => void vi.unstubAllEnvs());
    await openPizza({ 'Eating at': '19:00', Day: '2027-03-28', 'Rising time': '3 days' });
    expect(steps()[0]).toMatch(/^Thursday 17:00 Mix/);
    expect(steps()[2]).toMatch(/^Sunday 16:15 Out of the fridge/);
  });

  test('says so when a rise is too short to reach the fridge', async () => {
    const { user, show, fill } = await openPizza();
    await show('Bake');
    await user.click(radio('In the fridge'));
    expect(screen.getByText(/the dough stays in the room/)).toBeVisible();
    await fill({ 'Rising time': '20 h' });
    expect(screen.queryByText(/the dough stays in the room/)).toBeNull();
  });

  test('has no heading for the day while it has no time', async () => {
    await openPizza({ Day: '2027-03-28' });
    expect(screen.getByRole('list', { name: 'Timetable' }).querySelector('strong')).toBeNull();
  });

  test('gives the method without clock times until a time is set', async () => {
    await (await openPizza()).show('Bake');
    expect(steps()[0]).toMatch(/^ 3 h before Mix/);
  });

  test('mixes only the dough that is missing, and none if there is enough', async () => {
    const { fill, stock, show } = await openPizza({ 'Eating at': '19:00' });
    await stock('Flour', { 'Ready dough': '520' });
    expect(recipe()).toContain('Flour323 g');
    await fill({ 'Ready dough': '2 kg' });
    await show('Bake');
    expect(steps()[0]).toMatch(/^ 18:05 Heat the oven/);
    expect(screen.getByText(/none to mix/)).toBeVisible();
  });

  test('keeps the screen awake from when a time is set until the host leaves the tab', async () => {
    const { fill, platform, show } = await openPizza();
    const stop = vi.fn();
    platform.page.keepAwake.mockReturnValue(stop);
    expect(platform.page.keepAwake).not.toHaveBeenCalled();
    await fill({ 'Eating at': '19:00' });
    expect(platform.page.keepAwake).toHaveBeenCalledOnce();
    await show('Plan');
    expect(stop).toHaveBeenCalledOnce();
  });
});

test('the order goes back to the cheapest size by its switch, or by a tap on that size', async () => {
  const { user, fill } = await openPizza({}, '#/pizza?v=2&price1=8&price2=11&mode=order');
  for (const wayBack of [() => field('Always order'), () => radio(/Cheapest/)]) {
    await fill({ 'Price 1': '8' });
    await user.click(radio(/^6 × 25/));
    expect(field('Always order')).not.toBeChecked();
    await user.click(wayBack());
    expect(radio(/^4 × 30/)).toBeChecked();
    await fill({ 'Price 1': '5' });
    expect(radio(/^6 × 25/)).toBeChecked();
  }
});

test('a price with no diameter is marked, and a bill in forints is split in whole ones', async () => {
  const { fill, copied } = await openPizza({}, '#/pizza?v=2&payers=7&mode=order');
  await fill({ 'Price 2': '2990', 'Price 4': '5000', Delivery: '10%' });
  expect(field('Size 4')).toHaveAccessibleDescription('Type the diameter that this price is for.');
  expect((await copied('Copy order'))?.slice(2)).toEqual([
    '4 × 30 cm: 11,960',
    'Delivery and tip: 1,196',
    'Total: 13,156',
    '3 people each pay: 1,880',
    '4 people each pay: 1,879',
  ]);
});

test('ordering in marks the cheapest size, and splits the bill to the cent', async () => {
  const { user, fill, copied, show } = await openPizza({ Friends: '12', Children: '4' });
  await user.click(radio('Order in'));
  await fill({ 'Price 1': '8.50', 'Price 2': '$11', Delivery: '3,5' });
  expect(radio(/Cheapest/)).toHaveAccessibleName(/^4 × 30\scm Cheapest 44.00$/);
  expect(await copied('Copy order')).toEqual([
    'The order',
    '12 friends, including 4 children',
    '4 × 30 cm: 44.00',
    'Delivery and tip: 3.50',
    'Total: 47.50',
    '6 people each pay: 5.94',
    '2 people each pay: 5.93',
  ]);
  await user.click(radio(/^6 × 25/));
  expect(screen.getAllByRole('tab')).toHaveLength(2);
  await show('Plan');
  expect(screen.getByRole('heading', { name: /^Order 6 pizzas of 25\scm$/ })).toBeInTheDocument();
});

test('Start over brings back the defaults, and Undo the plan', async () => {
  const { user } = await openPizza({ Pizzas: '9', 'Can size': 'big' });
  await user.click(button('Start over'));
  expect(results()).toEqual(['1040', '2', '10', '2']);
  await user.click(button('Undo'));
  expect(field('Can size')).toHaveValue('big');
});

test('a plan that was started over no longer says that it came from a link', async () => {
  const { user } = await openPizza({}, '#/pizza?v=2&can=400&mode=bake');
  expect(screen.getByText(/came from a link/)).toBeInTheDocument();
  await user.click(button('Start over'));
  expect(screen.queryByText(/came from a link/)).toBeNull();
});

test('a damaged link names the value that it could not read', async () => {
  await openPizza({}, '#/pizza?v=2&can=4%3F0&mode=bake');
  expect(screen.getByRole('alert')).toHaveTextContent('could not be read: Can size');
  expect(field('Can size')).toHaveValue('4?0');
});

// Each was captured from the build that wrote its version, with the results that it showed.
describe.each([...VERSION_1, ...VERSION_2, ...VERSION_3, ...VERSION_4])(
  'an earlier plan: $name',
  (captured) => {
    const browser = () => testPlatform({ languageTags: [captured.language] });

    test('opens from its link with the same four results', async () => {
      await openPizza({}, captured.link, browser());
      expect(results()).toEqual(captured.results);
    });

    test('opens from storage with the same four results, as the same plan as its link', async () => {
      const platform = browser();
      platform.storage.setItem('arcade-night:pizza', captured.saved);
      const { services } = await openPizza({}, '#/pizza', platform);
      expect(results()).toEqual(captured.results);
      const saved = services.localStore.getState().load(PIZZA_FORMAT) ?? expect.unreachable();
      const [, query = expect.unreachable()] = captured.link.split('?');
      expect(openPlan(query, saved)).toMatchObject({ plan: saved[0]?.plan, isOwn: true });
    });
  },
);
