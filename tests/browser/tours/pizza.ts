import type { Guide } from './guide.ts';

export async function tourPizza({ page, messages, see, seeDialog, press }: Guide) {
  const { pizza } = messages;
  const show = (name: string) => page.getByRole('tab', { name }).click();

  await page.goto('/#/pizza');
  await page.getByLabel(pizza.fields.friends, { exact: true }).fill('12');
  await see('pizza', pizza.results.title);
  await page.goto('/#/pizza?units=us&pizzas=1000000&can=x&side=1000000&friends=777&haveCubes=2');
  await see('damaged pizza link', pizza.link.cutShort);
  await page.goto(
    '/#/pizza?v=3&children=4&pizzas=2&diameter=40&eatingAt=19:00&eatingOn=2027-03-28&riseTime=48+h&bought.cheese=125&got=Basil&get=Ham&price1=9&price2=12&mode=bake',
  );
  await press(pizza.plan.keep);
  await press(pizza.plan.recent);
  await seeDialog('recent pizza plans', pizza.plan.recentNote);
  await show(pizza.tabs.shop);
  await press(pizza.list.change(pizza.list.groceries.cheese));
  await press(pizza.list.remove('Ham'));
  await see('shopping list', pizza.list.removed('Ham'));
  await show(pizza.tabs.bake);
  await page.getByText(pizza.kitchen.more).click();
  await see('baking', pizza.timetable.steps.warm);
  await show(pizza.tabs.plan);
  await page.getByRole('radio', { name: pizza.party.modes.order }).check();
  await show(pizza.tabs.shop);
  await see('pizza order', pizza.menu.cheapest);
}
