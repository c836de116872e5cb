import type { Guide } from './guide.ts';

export async function tourPizza({ page, messages, see, press }: Guide) {
  const { pizza } = messages;

  await page.goto('/#/pizza');
  await see('pizza', pizza.pantry.prompt);
  await page.getByLabel(pizza.fields.name).fill('Zoë');
  await page.goto('/#/pizza?units=us&pizzas=1000000&can=x&side=1000000&friends=777&haveCubes=2');
  await see('damaged pizza link', pizza.link.cutShort);
  await page.goto(
    '/#/pizza?v=2&children=4&pizzas=2&eatingAt=7&riseTime=48+h&bought.cheese=125&got=Basil&get=Ham&price1=9&price2=12&mode=bake',
  );
  await press(pizza.plan.keep);
  await see('kept pizza plan', pizza.plan.replaced.keep);
  await press(pizza.list.remove('Ham'));
  await see('removed pizza line', pizza.list.removed('Ham'));
  await page.getByRole('radio', { name: pizza.party.modes.order }).check();
  await see('pizza order', pizza.menu.cheapest);
}
