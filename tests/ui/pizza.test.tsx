import { screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import VERSION_1 from '../fixtures/saved/pizza-v1.json';
import VERSION_2 from '../fixtures/saved/pizza-v2.json';
import { openApp } from '../support/openApp.tsx';
import { testPlatform } from '../support/platform.ts';

const field = (label: string) => screen.getByLabelText(new RegExp(`^${label}`));
const button = (name: string) => screen.getByRole('button', { name });
const radio = (name: string | RegExp) => screen.getByRole('radio', { name });
const line = (item: string) => screen.getByRole('checkbox', { name: new RegExp(`^${item}`) });
const statusOf = (testId: string) =>
  screen.getByTestId(testId).closest('div')?.parentElement?.querySelector('[role=status]');
const results = () =>
  ['dough-grams', 'sauce-cans', 'cheese-pizzas', 'leftover-slices'].map(
    (id) => screen.getByTestId(id).textContent,
  );

async function openPizza(typed = {}, address = '#/pizza', platform = testPlatform()) {
  const { user } = await openApp(address, platform);
  await screen.findByTestId('dough-grams');
  async function fill(texts: Record<string, string>) {
    for (const [label, text] of Object.entries(texts)) {
      await user.tripleClick(field(label));
      await user.paste(text);
    }
  }
  async function copied(name: string) {
    await user.click(button(name));
    return platform.clipboard.copy.mock.lastCall?.[0].split('\n');
  }
  await fill(typed);
  return { user, platform, fill, copied };
}

describe('the party', () => {
  test('sets the pizzas until a number is typed, and one press hands them back', async () => {
    const { user, fill } = await openPizza({ Friends: '21' });
    expect(screen.getByRole('heading', { name: 'Make 8 pizzas' })).toBeInTheDocument();
    await fill({ Pizzas: '3', Friends: '12', Children: '4' });
    expect(field('Pizzas')).toHaveValue('3');
    await user.click(button('Follow the head count'));
    expect(field('Pizzas')).toHaveValue('4');
    expect(screen.getByText('The party eats 32 slices, with none to spare.')).toBeInTheDocument();
    await user.click(radio('Hungry'));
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

  test('is offered an even share that a second press leaves alone', async () => {
    const { user } = await openPizza({ Friends: '12' });
    await user.dblClick(button('Use 6 pizzas'));
    expect([field('Pizzas').getAttribute('value'), results()[3]]).toEqual(['6', '0']);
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

  test('that need a bad field say so aloud, and the others stay', async () => {
    await openPizza({ Pizzas: '1,5' });
    expect(field('Pizzas')).toBeInvalid();
    expect(field('Pizzas')).toHaveAccessibleDescription('This must be a whole number.');
    expect(results()).toEqual(['–', '–', '10', '–']);
    expect(statusOf('sauce-cans')).toHaveTextContent('Waiting for: Pizzas');
  });

  test('never show NaN or Infinity, and nor does anything else', async () => {
    const tiny = '1e-320';
    const { user, fill } = await openPizza({
      'Can size': tiny,
      'Cheese thickness': tiny,
      'Pizza diameter': tiny,
      'Bag of flour': tiny,
      'Cubes at hand': '1',
    });
    expect(results()).toEqual(['1040', '–', '–', '2']);
    expect(document.body).not.toHaveTextContent(/NaN|Infinity|∞/);
    await user.click(radio('Order in'));
    await fill({ 'Size 1': tiny, 'Price 1': '5' });
    expect(document.body).not.toHaveTextContent(/NaN|Infinity|∞/);
  });

  test('and what was typed are the same in other units, even across a reload', async () => {
    const { user, platform } = await openPizza({ Pizzas: '8', 'Can size': '250' });
    await user.click(radio('US'));
    expect(field('Can size')).toHaveValue('8.45');
    expect(results()).toEqual(['2080', '4', '10', '4']);
    expect(screen.getByText('4.59').parentElement).toHaveTextContent('4.59 lb');

    const reloaded = await openPizza({}, '#/pizza', platform);
    await reloaded.user.click(radio('Metric'));
    expect(field('Can size')).toHaveValue('250');
    expect(screen.getByText('2.08').parentElement).toHaveTextContent('2.08 kg');
  });
});

describe('a field', () => {
  test.each([
    ['Can size', '1,250', 'Read as 1250 ml'],
    ['Pizzas', '2.500', 'Read as 2500'],
    ['Pizza diameter', '12"', 'Read as 30.48 cm'],
    ['Can size', '400g', '“g” is no unit for this field. Use ml or fl oz.'],
    ['Children', '11', /there are only 10/],
  ])('named %s answers "%s" with "%s"', async (label, text, description) => {
    await openPizza({ [label]: text });
    expect(field(label)).toHaveAccessibleDescription(description);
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

  test('shows the keys as typed, and the reader’s digits once it is left', async () => {
    const { user } = await openPizza({ 'Can size': '৪০০' });
    expect(field('Can size')).toHaveValue('৪০০');
    await user.tab();
    expect(field('Can size')).toHaveValue('400');
  });
});

describe('the shopping list', () => {
  test('is copied with the party’s name, the host’s lines and the ticks', async () => {
    const { user, copied } = await openPizza({
      Children: '2',
      'Cans at hand': '½',
      'Flour at hand': '1 kg',
      'Name of the party': 'Zoë turns 9',
    });
    await user.type(field('Anything else'), 'Basil{Enter}Ham{Enter}Olives{Enter}');
    await user.click(button('Remove Ham'));
    await user.click(line('Olives'));
    await user.click(line('Dry yeast'));
    expect(await copied('Copy list')).toEqual([
      'Shopping list for 4 pizzas',
      'Zoë turns 9 · 10 friends, including 2 children',
      '- Flour: None to buy (645 g needed · 1 kg at hand)',
      '✓ Dry yeast: 1 sachet of 7 g (5 g needed)',
      '- Salt: 16 g',
      '- Tomato sauce: 1 can of 400 ml (500 ml needed · 200 ml at hand)',
      '- Mozzarella: 4 packs of 125 g (500 g needed · by Lilly’s formula, 1 cube of 8 cm)',
      '- Basil',
      '✓ Olives',
    ]);
    expect(screen.getByText('Enough for 1 pizza')).toBeInTheDocument();
  });

  test('keeps a blocked line, with the reason', async () => {
    const { copied } = await openPizza({ 'Can size': 'big' });
    expect(await copied('Copy list')).toContain('- Tomato sauce: ? (Waiting for: Can size)');
  });

  test('drops a tick once the party needs more than was bought', async () => {
    const { user, fill } = await openPizza();
    await user.click(line('Flour'));
    await fill({ Pizzas: '6' });
    expect(line('Flour')).toBeChecked();
    await fill({ Pizzas: '7' });
    expect(line('Flour')).not.toBeChecked();
  });

  test('takes a tick for what the pantry lacks, not for the whole amount', async () => {
    const { user } = await openPizza({ 'Cans at hand': '1' });
    await user.click(line('Tomato sauce'));
    expect(line('Tomato sauce')).toBeChecked();
  });

  test('comes with the dough a head, which the diameter does not change', async () => {
    await openPizza({ 'Pizza diameter': '45' });
    expect(screen.getByText(/^4 balls of 260 g, which is 104 g of dough a head/)).toBeVisible();
  });

  test('says "Copied." once, and shows a link that could not be copied', async () => {
    const { platform, copied } = await openPizza();
    await copied('Copy list');
    const [link] = (await copied('Copy link')) ?? [];
    expect(screen.getAllByText('Copied.')).toHaveLength(1);
    platform.clipboard.copy.mockResolvedValue(false);
    await copied('Copy link');
    expect(screen.getByRole('textbox', { name: 'Copy link' })).toHaveValue(link);
  });
});

test('ordering in marks the cheapest size, and splits the bill to the cent', async () => {
  const { user, fill, copied } = await openPizza({ Friends: '12', Children: '4' });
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
  expect(screen.getByRole('heading', { name: /^Order 6 pizzas of 25\scm$/ })).toBeInTheDocument();
});

test('Start over brings back the defaults, and Undo the plan', async () => {
  const { user } = await openPizza({ Pizzas: '9', 'Can size': 'big' });
  await user.click(button('Start over'));
  expect(results()).toEqual(['1040', '2', '10', '2']);
  await user.click(button('Undo'));
  expect(field('Can size')).toHaveValue('big');
});

test('a damaged link names the value that it could not read', async () => {
  await openPizza({}, '#/pizza?v=2&can=4%3F0&mode=bake');
  expect(screen.getByRole('alert')).toHaveTextContent('could not be read: Can size');
  expect(field('Can size')).toHaveValue('4?0');
});

// Each was captured from the build that wrote its version, with the results that it showed.
describe.each([...VERSION_1, ...VERSION_2])('an earlier plan: $name', (captured) => {
  const browser = () => testPlatform({ languageTags: [captured.language] });

  test('opens from its link with the same four results', async () => {
    await openPizza({}, captured.link, browser());
    expect(results()).toEqual(captured.results);
  });

  test('opens from storage with the same four results, as the same plan as its link', async () => {
    const platform = browser();
    platform.storage.setItem('arcade-night:pizza', captured.saved);
    await openPizza({}, '#/pizza', platform);
    expect(results()).toEqual(captured.results);
    await openPizza({}, captured.link, platform);
    expect(screen.queryByRole('link', { name: /plan|terv|প্ল্যান/ })).toBeNull();
  });
});
