import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../support/openApp.tsx';

const field = (label: string) => screen.getByLabelText(new RegExp(`^${label}`));
const results = () =>
  ['dough-grams', 'sauce-cans', 'cheese-pizzas', 'leftover-slices'].map(
    (id) => screen.getByTestId(id).textContent,
  );

async function openPizza(typed: Record<string, string> = {}, address = '#/pizza') {
  const app = await openApp(address);
  await screen.findByTestId('dough-grams');
  for (const [label, text] of Object.entries(typed)) {
    await app.user.tripleClick(field(label));
    await app.user.paste(text);
  }
  return app;
}

test('the four results follow the typing', async () => {
  await openPizza({
    'People per pizza': '8',
    'Can size': '250',
    'Cheese cube side': '২৫',
    'Cheese thickness': '0,5',
    Friends: '3',
  });
  expect(results()).toEqual(['1440', '2', '331', '2']);
});

test('a bad field is explained, and the results that do not need it stay', async () => {
  await openPizza({ Pizzas: '1,5' });
  expect(field('Pizzas')).toBeInvalid();
  expect(field('Pizzas')).toHaveAccessibleDescription('This must be a whole number.');
  expect(results()).toEqual(['–', '–', '10', '–']);
});

test('a number that reads two ways shows its reading', async () => {
  await openPizza({ 'Can size': '1,250' });
  expect(field('Can size')).toHaveAccessibleDescription('Read as 1250 ml');
});

test('a change of language keeps that reading', async () => {
  const { user } = await openPizza({ 'Cheese cube side': '25', 'Cheese thickness': '1.125' });
  expect(screen.getByText(/1\.125\scm × π/)).toBeInTheDocument();
  await user.selectOptions(screen.getByLabelText('Language'), 'hu');
  await screen.findByDisplayValue('1,125');
  expect(results()[2]).toBe('147');
});

test('extreme sizes never put NaN or Infinity on screen', async () => {
  await openPizza({
    'Can size': '1e-320',
    'Cheese thickness': '1e-300',
    'Pizza diameter': '1e-300',
  });
  expect(results()).toEqual(['1040', '–', '–', '2']);
  expect(document.body).not.toHaveTextContent(/NaN|Infinity|∞/);
});

test('switching units changes neither a result nor what was typed, even across a reload', async () => {
  const { user, platform } = await openPizza({ Pizzas: '8', 'Can size': '250' });
  await user.click(screen.getByRole('radio', { name: 'US' }));
  expect([field('Can size').getAttribute('value'), results()[1]]).toEqual(['8.45', '4']);

  const reloaded = await openApp('#/pizza', platform);
  await reloaded.user.click(await screen.findByRole('radio', { name: 'Metric' }));
  expect([field('Can size').getAttribute('value'), results()[1]]).toEqual(['250', '4']);
});

test('the suggestion is taken over with one click, and drawn', async () => {
  const { user } = await openPizza({ Friends: '12' });
  await user.click(screen.getByRole('button', { name: 'Use 5 pizzas' }));
  expect(
    screen.getByRole('img', { name: /^5 pizzas in eighths.*3 slices each, and 4 slices left/ }),
  ).toBeInTheDocument();
});

test('the shopping list is copied as text', async () => {
  const { user, platform } = await openPizza();
  await user.click(screen.getByRole('button', { name: 'Copy list' }));
  expect(platform.sharing.copy.mock.lastCall?.[0].split('\n')).toEqual([
    'Shopping list for 4 pizzas',
    '- Dough: 1,040 g · 4 balls of 260 g',
    '  - Flour: 645 g · 100%',
    '  - Water: 374 g · 58%',
    '  - Salt: 16 g · 2.5%',
    '  - Dry yeast: 5 g · 0.7%',
    '- Sauce: 2 cans · 400 ml each, 300 ml left over',
    '- Cheese: 1 cube · side 8 cm, 10 pizzas from each',
  ]);
});

test('a cube that covers no pizza is called out', async () => {
  await openPizza({ 'Cheese cube side': '2' });
  expect(screen.getByText(/One cube covers no pizza/)).toBeInTheDocument();
});

test('what is at hand says how far it goes and what runs out', async () => {
  await openPizza({ 'Weight at hand': '2000', 'Cans at hand': '1' });
  expect(screen.getByText('Enough for 3 pizzas')).toBeInTheDocument();
  expect(screen.getByText('Runs out first: Sauce')).toBeInTheDocument();
});

test('a damaged link names the value that it could not read', async () => {
  await openPizza();
  await openPizza({}, location.hash.replace('can=400', 'can=4%3F0'));
  expect(screen.getByRole('alert')).toHaveTextContent('could not be read: Can size');
  expect(field('Can size')).toHaveValue('4?0');
});
