import { expect, test } from 'vitest';
import { eventually } from '../halls.ts';
import { end, openLobby, openRunning, phaseAfter, race, seatOf, send, TIMED } from './races.ts';

const join = (phone, name: string, id = race) => phone.ask({ type: 'join', race: id, name });

async function decide({ desk, deskView }, type: string) {
  const [{ device, name }] = (await deskView()).asks;
  return desk.ask({ type, race, device, name });
}

test('in the lobby a guest can change their name or leave, and after the start neither', async () => {
  const { phones, standings, start } = await openLobby(['Anm', 'Bob', 'cy']);
  const [ann, bob, cy] = phones;
  await join(ann, 'Ann');
  await join(cy, 'Cy');
  await bob.ask({ type: 'leave', race });
  expect([await standings(), await seatOf(bob)]).toEqual(['1 Ann 0, 1 Cy 0', { status: 'new' }]);

  await start();
  expect([await join(ann, 'Anna'), await ann.ask({ type: 'leave', race })]).toEqual([
    'race-on',
    'race-on',
  ]);
});

test('a name that may be rude reaches the wall only once admitted, also as a change of name', async () => {
  const lobby = await openLobby(['Ann', 'Dick Turpin']);
  const [ann] = lobby.phones;
  expect(await lobby.standings()).toBe('1 Ann 0');
  await decide(lobby, 'grant-name');
  await join(ann, 'sh1t');
  expect(await lobby.standings()).toBe('1 Ann 0, 1 Dick Turpin 0');

  await decide(lobby, 'refuse-name');
  expect(await seatOf(ann)).toMatchObject({
    name: 'Ann',
    news: { status: 'refused', name: 'sh1t' },
  });
});

test('Admit does not let in a name that was typed after the attendant looked', async () => {
  const { desk, deskView, phones, standings } = await openLobby(['Dick']);
  const [{ device, name }] = (await deskView()).asks;
  await join(phones[0], 'FuckYou');
  expect(await desk.ask({ type: 'grant-name', race, device, name })).toBe('overtaken');
  expect(await standings()).toBe('');
});

test('a guest is told when their request no longer applies', async () => {
  const lobby = await openLobby(['Ann', 'Bob', 'ann', 'Dick', 'dick', 'Wanker']);
  const [ann, bob, otherAnn, , otherDick, rude] = lobby.phones;
  await ann.ask({ type: 'leave', race });
  await decide(lobby, 'grant-name');
  for (const phone of [otherAnn, otherDick]) expect((await seatOf(phone)).status).toBe('outdated');

  await join(bob, 'Kurva');
  await lobby.desk.ask({ type: 'start-race', race });
  expect(await seatOf(bob)).toMatchObject({ name: 'Bob', news: { status: 'outdated' } });

  await lobby.finish();
  await lobby.desk.ask({ type: 'race-again', race: 'next', after: race });
  expect(await seatOf(rude)).toEqual({ status: 'outdated', name: 'Wanker' });
});

test('a seat is given with its moves, the attendant sees that it is in use, and its holder is told', async () => {
  const running = await openRunning(['Ann']);
  const { hall, phones, find, standings, deskView } = running;
  const [ann, scanner] = [phones[0], hall.guest()];
  await send(ann, 0, find(0, 1000));
  await join(scanner, 'ANN');
  expect(await send(scanner, 1, find(1, 2000))).toBe('no-race');
  expect((await deskView()).asks).toMatchObject([{ reason: 'taken', isInUse: false }]);
  ann.follow({ view: 'seat' });
  await eventually(deskView).toMatchObject({ asks: [{ isInUse: true }] });

  await decide(running, 'grant-name');
  await send(scanner, 1, find(1, 2000));
  expect([await standings(), await seatOf(ann)]).toEqual([
    '1 Ann 2',
    { status: 'seat-given', name: 'Ann' },
  ]);
});

test('a removal can be undone with the game whole, even of the last one playing, who has joined again', async () => {
  const { hall, desk, phones, find, standings } = await openRunning(['Ann', 'Bob']);
  const [ann, bob] = phones;
  await send(ann, 0, find(0, 1000));
  await send(bob, 0, end(2000));
  await desk.ask({ type: 'remove-racer', race, name: 'Ann' });
  expect([await standings(), await join(ann, 'ann')]).toEqual(['1 Bob 0', 'name-removed']);
  await join(ann, 'Ann again');
  expect(await phaseAfter(desk, hall, 14_000)).toBe('closing');

  await desk.ask({ type: 'put-racer-back', race, name: 'Ann' });
  await send(ann, 1, find(1, 24_000));
  expect([await standings(), await phaseAfter(desk, hall, 2000)]).toEqual([
    '1 Ann 2, 2 Bob 0',
    'running',
  ]);
});

test('a removed name is free again in the next race', async () => {
  const { hall, desk, standings } = await openLobby(['Ann']);
  await desk.ask({ type: 'remove-racer', race, name: 'Ann' });
  await desk.ask({ type: 'open-race', race: 'next', ...TIMED });
  await join(hall.guest(), 'Ann', 'next');
  expect(await standings()).toBe('1 Ann 0');
});

test('whoever is away at the start is in the race only once they play, and holds nothing open', async () => {
  const { hall, desk, phones, start, standings, phase } = await openLobby(['Ann', 'Bob', 'Gone']);
  const [ann, bob, gone] = phones;
  await eventually(ann.follow({ view: 'seat' })).toBeTruthy();
  const call = gone.follow({ view: 'race-call' });
  await eventually(call).toBeNull();
  await phaseAfter(desk, hall, 60_000);
  const { find } = await start();
  expect([await standings(), call()]).toEqual(['1 Ann 0', { race, isLesson: false }]);

  await send(bob, 0, find(0, 5000), end(9000));
  await send(ann, 0, end(9000));
  expect([await phase(), await standings()]).toEqual(['final', '1 Bob 1, 2 Ann 0']);
  const { rows } = await desk.see({ view: 'standings', board: 'race-en', limit: 5 });
  expect(rows.map(({ name }) => name)).toEqual(['Bob', 'Ann']);
  expect([(await seatOf(gone)).status, await gone.ask({ type: 'leave', race })]).toEqual([
    'late',
    null,
  ]);
});

test.each(['just before Start', 'during the countdown'])(
  'a phone that is closed %s holds nothing open',
  async (when) => {
    const { hall, desk, phones, standings, phase } = await openLobby(['Ann', 'Gone']);
    const [ann, gone] = phones;
    for (const phone of phones) await eventually(phone.follow({ view: 'seat' })).toBeTruthy();
    await phaseAfter(desk, hall, 0);
    if (when === 'just before Start') gone.close();
    await desk.ask({ type: 'start-race', race });
    gone.close();
    await eventually(standings).toBe('1 Ann 0');

    hall.skip(13_000);
    await send(ann, 0, end(9000));
    expect([await phase(), await standings()]).toEqual(['final', '1 Ann 0']);
  },
);

test('a phone that has moved to another process is still in the race', async () => {
  const { hall, desk, phones, standings } = await openLobby(['Ann']);
  await eventually(phones[0].follow({ view: 'seat' })).toBeTruthy();
  await phaseAfter(desk, hall, 0);
  phones[0].close();
  const moved = (await hall.another()).guest(phones[0].secret);
  await eventually(moved.follow({ view: 'seat' })).toBeTruthy();
  hall.skip(100);
  await desk.ask({ type: 'start-race', race });
  await eventually(standings).toBe('1 Ann 0');
  await phaseAfter(desk, hall, 4000);
  expect(await standings()).toBe('1 Ann 0');
});

test('a phone that comes back during the countdown is in the race', async () => {
  const { hall, desk, phones, standings } = await openLobby(['Ann']);
  hall.skip(60_000);
  await desk.ask({ type: 'start-race', race });
  expect(await standings()).toBe('');
  phones[0].follow({ view: 'seat' });
  await eventually(standings).toBe('1 Ann 0');
});

test('a latecomer watches, and one press starts another race with everyone', async () => {
  const { hall, desk, phones, find, standings, phase } = await openRunning(['Ann']);
  const [ann, late] = [phones[0], hall.guest()];
  await eventually(ann.follow({ view: 'seat' })).toBeTruthy();
  await join(late, 'Bob');
  await send(ann, 0, find(0, 1000));
  expect([await standings(), await late.see({ view: 'race-game' })]).toEqual(['1 Ann 1', null]);

  await send(ann, 1, end(10_000));
  await Promise.all(
    ['next', 'twin'].map((id) => desk.ask({ type: 'race-again', race: id, after: race })),
  );
  expect([await phase(), await standings()]).toEqual(['countdown', '1 Ann 0, 1 Bob 0']);
});

test('a banned player loses their seat, and can neither join nor be put back', async () => {
  const { hall, desk, standings } = await openLobby(['Ann', 'Bob']);
  const append = (id: string, intent: object) =>
    desk.ask({ type: 'append', id, role: 'attendant', intent });
  await append('score', { kind: 'score', board: 'all-time', name: 'Ann', value: 5 });
  const { rows } = await desk.see({ view: 'standings', board: 'all-time', limit: 5 });
  await append('ban', { kind: 'ban', player: rows.find(({ name }) => name === 'Ann')?.player });
  expect(await standings()).toBe('1 Bob 0');
  expect(await desk.ask({ type: 'put-racer-back', race, name: 'Ann' })).toBe('player-banned');

  await desk.ask({ type: 'open-race', race: 'next', ...TIMED });
  expect(await join(hall.guest(), 'ANN', 'next')).toBe('name-unusable');
});
