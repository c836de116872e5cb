import { describe, expect, test } from 'vitest';
import { toQuery } from '../../src/domain/pizza/link.ts';
import {
  DEFAULT_PLAN,
  withOwnLineIfNew,
  withOwnLineTicked,
  withText,
} from '../../src/domain/pizza/plan.ts';
import { otherPlans } from '../../src/domain/pizza/recentPlans.ts';
import { withGroceryTicked } from '../../src/domain/pizza/shopping.ts';
import { createPizzaStore } from '../../src/state/pizza/pizza.ts';
import { createLocalStore } from '../../src/state/storage/localStore.ts';
import { planWith } from '../domain/pizza/plans.ts';
import VERSION_3 from '../fixtures/saved/pizza-v3.json';
import { testPlatform } from '../support/platform.ts';

const KEY = 'arcade-night:pizza';
const OWN = planWith({ friends: 17, haveCans: 2 });
const FRIENDS = planWith({ friends: 30 }, { units: 'us' });

function openTab(storage, link = '') {
  const address = { link, shown: link };
  const store = createPizzaStore(createLocalStore(storage), {
    link: () => address.link,
    tab: () => 'plan',
    show: (query, isSaved) => Object.assign(address, { shown: query, link: isSaved ? '' : query }),
    onChange: () => () => {},
  });
  store.getState().connect();
  const { edit } = store.getState();
  const edits = {
    type: (id, text) => edit((plan) => withText(plan, id, text)),
    addLine: (text) => edit((plan) => withOwnLineIfNew(plan, text)),
    tickLine: (text, ticked) => edit((plan) => withOwnLineTicked(plan, text, ticked)),
    tickGrocery: (grocery, ticked) => edit((plan) => withGroceryTicked(plan, grocery, ticked)),
  };
  return Object.assign(() => ({ ...store.getState(), ...edits }), { address });
}

function storageWithOwnPlan() {
  const { storage } = testPlatform();
  const tab = openTab(storage);
  tab().type('friends', '17');
  tab().type('haveCans', '2');
  return storage;
}

const savedIn = (storage) => openTab(storage)().plan;

describe('a plan from a link', () => {
  test('can be edited and reloaded without touching the saved plan', () => {
    const storage = storageWithOwnPlan();
    const tab = openTab(storage, toQuery(FRIENDS));
    tab().choose({ units: 'metric' });
    tab().addLine('Olives');
    expect(openTab(storage, tab.address.link)()).toMatchObject({
      link: toQuery(FRIENDS),
      plan: tab().plan,
    });
    tab().startOver();
    tab().undo();
    expect(tab().plan.ownLines).toHaveLength(1);
    expect(savedIn(storage)).toEqual(OWN);
  });

  test('replaces the saved plan when kept, and Undo loses neither, even after two presses', () => {
    const storage = storageWithOwnPlan();
    const tab = openTab(storage, toQuery(FRIENDS));
    tab().keep();
    tab().keep();
    expect([tab().isOwn, savedIn(storage)]).toMatchObject([true, { units: 'us' }]);
    tab().undo();
    expect(tab()).toMatchObject({ link: toQuery(FRIENDS), plan: { units: 'us' } });
    expect(savedIn(storage)).toEqual(OWN);
  });

  test('is not said to be kept when storage is full', () => {
    const storage = storageWithOwnPlan();
    const tab = openTab(storage, toQuery(FRIENDS));
    storage.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    tab().keep();
    expect([tab().lastAction, tab.address.link]).toEqual([undefined, toQuery(FRIENDS)]);
  });

  test('is the saved plan if it says the same', () => {
    expect(openTab(storageWithOwnPlan(), toQuery(OWN))().isOwn).toBe(true);
  });

  test('that cannot be opened leaves the saved plan on screen, and the link in the address', () => {
    const tab = openTab(storageWithOwnPlan(), 'v=9');
    expect(tab()).toMatchObject({ plan: OWN, linkProblem: { kind: 'newer' } });
    expect(tab.address.shown).toBe('v=9');
  });
});

describe('ticks on a link', () => {
  const LINK = toQuery({ ...FRIENDS, ownLines: [{ text: 'Basil', ticked: false }] });

  test('are there when it is opened again, with the sender’s numbers', () => {
    const storage = storageWithOwnPlan();
    const tab = openTab(storage, LINK);
    tab().type('friends', '31');
    const reloaded = openTab(storage, tab.address.link);
    reloaded().tickGrocery('yeast', true);
    reloaded().tickLine('Basil', true);
    reloaded().addLine('Ham');
    expect(openTab(storage, LINK)().plan).toMatchObject({
      entries: { friends: { text: '30' } },
      bought: { yeast: [14] },
      ownLines: [
        { text: 'Basil', ticked: true },
        { text: 'Ham', ticked: false },
      ],
    });
    expect(savedIn(storage)).toEqual(OWN);
  });

  test('add up over two tabs, and stay off every other link', () => {
    const storage = storageWithOwnPlan();
    const [first, second] = [openTab(storage, LINK), openTab(storage, LINK)];
    first().tickGrocery('yeast', true);
    second().tickGrocery('salt', true);
    expect(Object.keys(openTab(storage, LINK)().plan.bought)).toEqual(['yeast', 'salt']);
    expect(openTab(storage, toQuery(FRIENDS))().plan.bought).toEqual({});
  });

  test('that was kept are found through the link too', () => {
    const storage = storageWithOwnPlan();
    const tab = openTab(storage, LINK);
    tab().keep();
    tab().tickGrocery('yeast', true);
    expect(openTab(storage, LINK)()).toMatchObject({
      isOwn: true,
      plan: { bought: { yeast: [14] } },
    });
  });
});

describe('recent plans', () => {
  const others = (storage) => otherPlans(openTab(storage)()).map(({ plan }) => plan);

  test('hold one’s own after Keep and Start over, and it opens again', () => {
    const storage = storageWithOwnPlan();
    const tab = openTab(storage, toQuery(FRIENDS));
    tab().keep();
    tab().startOver();
    expect(others(storage)).toMatchObject([{ units: 'us' }, OWN]);
    tab().open(otherPlans(tab())[1]);
    expect([savedIn(storage), others(storage)]).toMatchObject([OWN, [{ units: 'us' }]]);
  });

  test('are twelve, and friends’ links push out each other', () => {
    const storage = storageWithOwnPlan();
    const links = Array.from({ length: 15 }, (_, at) => toQuery(planWith({ friends: 40 + at })));
    for (const link of links) openTab(storage, link)().tickGrocery('salt', true);
    const remembered = links.filter((link) => openTab(storage, link)().plan.bought.salt);
    expect([savedIn(storage), remembered]).toEqual([OWN, links.slice(-11)]);
  });

  test('lose the oldest of one’s own to a thirteenth, and never list a blank one', () => {
    const { storage } = testPlatform();
    const tab = openTab(storage);
    for (let friends = 1; friends <= 13; friends += 1) {
      tab().startOver();
      tab().type('friends', String(friends));
    }
    expect(others(storage).map(({ entries }) => Number(entries.friends?.text))).toEqual([
      12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2,
    ]);
  });

  test('take over the plan, the previous plan and the links’ ticks of version 3', () => {
    const { storage } = testPlatform();
    const saved = JSON.parse(VERSION_3[0].saved);
    const [kept] = saved.data.links;
    const opened = 'v=2&units=metric&appetite=normal&friends=9&diameter=40&mode=bake';
    saved.data.links.push({ opened, latest: `${opened}&got=Ham` });
    storage.setItem(KEY, JSON.stringify(saved));
    expect(others(storage)).toMatchObject([
      { name: 'Last week' },
      { entries: { pizzas: { text: '4' } } },
    ]);
    expect(openTab(storage, opened)().plan.ownLines).toEqual([{ text: 'Ham', ticked: true }]);
    expect(openTab(storage, kept.opened)().plan.bought).toEqual({ cheese: [625, 125] });
  });
});

describe('a second tab', () => {
  test('shows the first one’s changes, in its address too', () => {
    const storage = storageWithOwnPlan();
    const [first, second] = [openTab(storage), openTab(storage)];
    first().type('friends', '20');
    storage.announce(KEY);
    expect(second().plan).toEqual(first().plan);
    expect(second.address.shown).toContain('friends=20');
  });

  test('that missed a change does not write over it', () => {
    const storage = storageWithOwnPlan();
    const [first, second] = [openTab(storage), openTab(storage)];
    first().type('friends', '20');
    second().type('can', '250');
    expect(savedIn(storage)).toEqual(planWith({ friends: 20, haveCans: 2, can: 250 }));
  });

  test('that missed a new line keeps it when it adds its own', () => {
    const storage = storageWithOwnPlan();
    const [first, second] = [openTab(storage), openTab(storage)];
    first().addLine('Basil');
    second().addLine('Ham');
    expect(savedIn(storage).ownLines.map(({ text }) => text)).toEqual(['Basil', 'Ham']);
  });

  test('cannot undo over a newer change', () => {
    const storage = storageWithOwnPlan();
    const [first, second] = [openTab(storage), openTab(storage)];
    second().startOver();
    first().type('friends', '20');
    second().undo();
    expect(savedIn(storage)).toEqual(planWith({ friends: 20 }));
  });
});

test('Start over saves the defaults, and Undo brings the plan back even after two presses', () => {
  const storage = storageWithOwnPlan();
  const tab = openTab(storage);
  tab().startOver();
  tab().startOver();
  expect(savedIn(storage)).toEqual(DEFAULT_PLAN);
  tab().undo();
  expect(savedIn(storage)).toEqual(OWN);
});

test('an edit after Start over ends the offer to undo it', () => {
  const tab = openTab(storageWithOwnPlan());
  tab().startOver();
  tab().type('friends', '3');
  expect(tab().lastAction).toBeUndefined();
});

test('a saved plan that cannot be read is left alone, and the address carries the edits', () => {
  const { storage } = testPlatform();
  storage.setItem(KEY, '{"version":2,"data":{}}');
  const tab = openTab(storage);
  tab().type('friends', '17');
  tab().type('haveCans', '2');
  expect(storage.getItem(KEY)).toBe('{"version":2,"data":{}}');
  expect(openTab(storage, tab.address.link)().plan).toEqual(OWN);
});
