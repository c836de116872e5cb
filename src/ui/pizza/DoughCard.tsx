import type { ReactNode } from 'react';
import { RISING_PLACES } from '../../domain/pizza/plan.ts';
import { recipeToMix } from '../../domain/pizza/recipe.ts';
import {
  FRESH_YEAST_FACTOR,
  MAX_YEAST_PERCENT,
  planRise,
  risingPlace,
} from '../../domain/pizza/rise.ts';
import { ovenOf, OVENS, withOven } from '../../domain/pizza/timetable.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Choice } from '../controls/Choice.tsx';
import { Field, Problem } from '../controls/Field.tsx';
import { Card, Pair, Stack } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { AmountList } from './AmountList.tsx';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';
import { amountIn, ballsNote, decimalsFor, weight, whyBlocked } from './wording.ts';

const FOLDED_FIELDS = [
  'mixTime',
  'warmTime',
  'restTime',
  'heatTime',
  'topTime',
  'bakeTime',
  'ovenHolds',
  'fridgeHeat',
  'hydration',
] as const;

const GRAMS_PER_TEASPOON = { yeast: 3.1, salt: 6 };

/** A kitchen scale cannot weigh less than this well. */
const MIN_WEIGHED_GRAMS = 10;

/** When to eat, how the dough rises and is baked, and the recipe that follows from that. */
export function DoughCard(): ReactNode {
  const { fields, kitchen: text } = useMessages().pizza;
  const { plan, choose, edit } = usePlan();
  return (
    <Card>
      <Stack data-screen-only>
        <Pair>
          <Field
            label={fields.eatingAt}
            type="time"
            value={plan.eatingAt}
            onChange={({ target }) => choose({ eatingAt: target.value })}
          />
          <Field
            label={fields.eatingOn}
            type="date"
            value={plan.eatingOn}
            onChange={({ target }) => choose({ eatingOn: target.value })}
          />
          <PizzaField id="riseTime" hint={text.hours} />
          <PizzaField id="roomHeat" />
        </Pair>
        <Choice
          label={fields.risesIn}
          value={risingPlace(plan)}
          options={RISING_PLACES.map((place) => [place, text.places[place]])}
          onChange={(risesIn) => choose({ risesIn })}
        />
        <Choice
          label={text.oven}
          value={ovenOf(plan)}
          options={OVENS.map((oven) => [oven, text.ovens[oven]])}
          onChange={(oven) => edit((latest) => withOven(latest, oven))}
        />
        <details>
          <summary>{text.more}</summary>
          <Pair>
            {FOLDED_FIELDS.map((id) => (
              <PizzaField key={id} id={id} />
            ))}
          </Pair>
        </details>
      </Stack>
      <Recipe />
    </Card>
  );
}

function Recipe(): ReactNode {
  const words = useMessages();
  const { format } = words;
  const { recipe: text, list, units } = words.pizza;
  const { plan, party } = usePlan();
  const recipe = recipeToMix(plan, party);
  if (!recipe.ok) return <p role="status">{whyBlocked(recipe.problem, words)}</p>;

  const { flour, water, salt, yeast } = recipe.value;
  const inGrams = (grams: number): string => amountIn('g', grams, words);
  const weighed = (grams: number): string =>
    plan.units === 'us' ? `${weight(grams, 'us', words)} (${inGrams(grams)})` : inGrams(grams);
  const spooned = (grams: number, what: 'yeast' | 'salt'): string =>
    plan.units === 'us' || grams < MIN_WEIGHED_GRAMS
      ? ` (${teaspoons(grams / GRAMS_PER_TEASPOON[what], words)})`
      : '';
  const dryYeast = (
    <>
      <span data-testid="yeast-grams">{format.bare(yeast, decimalsFor(yeast))}</span>&nbsp;{units.g}
      {spooned(yeast, 'yeast')}
    </>
  );

  return (
    <>
      <h2>{text.title}</h2>
      <p className="muted">
        {ballsNote(plan, party, words)} {flour === 0 && text.nothingToMix}
      </p>
      {flour > 0 && (
        <AmountList
          amounts={[
            [list.groceries.flour, weighed(flour)],
            [text.water, weighed(water)],
            [list.groceries.salt, inGrams(salt) + spooned(salt, 'salt')],
            [text.dryYeast, dryYeast],
            [text.freshYeast, inGrams(yeast * FRESH_YEAST_FACTOR)],
          ]}
        />
      )}
      {flour > 0 && <RiseWarning />}
    </>
  );
}

function RiseWarning(): ReactNode {
  const text = useMessages().pizza.recipe;
  const { plan } = usePlan();
  const rise = planRise(plan);
  if (!rise.ok) return null;
  if (rise.value.yeastPercent === MAX_YEAST_PERCENT) return <Problem>{text.tooShort}</Problem>;
  const skipsFridge = risingPlace(plan) === 'fridge' && rise.value.fridgeMinutes === 0;
  return skipsFridge && <Problem>{text.skipsFridge}</Problem>;
}

/** To the nearest quarter or, below that, to the nearest of the small spoons, which go by halves. */
function teaspoons(spoons: number, { format, pizza }: Messages): string {
  const part = 2 ** Math.round(Math.log2(1 / spoons));
  if (part > 32) return pizza.recipe.grains;
  if (part > 4) return pizza.recipe.teaspoons(format.inOwnDigits(`1/${part}`));
  const quarters = Math.round(spoons * 4);
  const whole = quarters < 4 ? '' : format.number(Math.floor(quarters / 4));
  return pizza.recipe.teaspoons(whole + ['', '¼', '½', '¾'][quarters % 4]);
}
