import type { ReactNode } from 'react';
import { billFor, CENTS_PER_UNIT, usualCoin, usualPayers } from '../../domain/pizza/bill.ts';
import type { Figure } from '../../domain/pizza/figures.ts';
import type { Menu } from '../../domain/pizza/order.ts';
import type { Guests } from '../../domain/pizza/party.ts';
import type { Plan } from '../../domain/pizza/plan.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { AmountList, type Amounts } from './AmountList.tsx';
import { Handout } from './Handout.tsx';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';
import { length, money, whyBlocked } from './wording.ts';

export function OrderCard({ order }: Pick<Menu, 'order'>): ReactNode {
  const words = useMessages();
  const text = words.pizza.bill;
  const { plan, party } = usePlan();
  const { guests } = party;
  const { amounts, missing = '' } = describeOrder(order, plan, guests, words);

  return (
    <Handout
      title={text.title}
      copyLabel={text.copy}
      lines={[...amounts.map(([name, amount]) => `${name}: ${amount}`), missing]}
    >
      <div role="status">
        {amounts.length > 0 && <AmountList amounts={amounts} />}
        <p className="muted">{missing}</p>
      </div>
      <Pair data-screen-only>
        <PizzaField id="fees" placeholder={0} hint={text.feesHint} />
        <PizzaField id="payers" placeholder={guests.ok ? usualPayers(guests.value) : undefined} />
        <PizzaField id="coin" placeholder={usualCoin(plan) / CENTS_PER_UNIT} hint={text.coinHint} />
      </Pair>
    </Handout>
  );
}

/** As much of the bill as is known, and what the rest is waiting for. */
function describeOrder(
  order: Menu['order'],
  plan: Plan,
  guests: Figure<Guests>,
  words: Messages,
): { amounts: Amounts; missing?: string } {
  const { bill: text, menu, fields } = words.pizza;
  const price = (cents: number): string => money(cents, plan, words);
  if (!order) return { amounts: [], missing: menu.noSize };
  if (!order.ok) return { amounts: [], missing: whyBlocked(order.problem, words) };

  const { pizzas, diameter, cents } = order.value;
  const item = menu.offer(pizzas, length(diameter, plan.units, words));
  if (cents === undefined) return { amounts: [[item, '?']], missing: text.noPrice };
  const bill = billFor(cents, plan, guests);
  if (!bill.ok) {
    return { amounts: [[item, price(cents)]], missing: whyBlocked(bill.problem, words) };
  }

  const { cents: total, shares } = bill.value;
  const fees: Amounts = total > cents ? [[fields.fees, price(total - cents)]] : [];
  return {
    amounts: [
      [item, price(cents)],
      ...fees,
      [text.total, price(total)],
      ...shares.map((share) => [text.payers(share.payers), price(share.cents)] as const),
    ],
  };
}
