import { expect, test } from 'vitest';
import { valueOf } from '../domain/outcome.ts';
import { startHall } from './halls.ts';

/** Top leads Comet with 900 today, and the desk has accepted Ann's 100 from her phone. */
async function hallWithRegular(trustsRegulars = true) {
  const hall = await startHall();
  const [desk, phone] = [await hall.browser('attendant'), await hall.browser('guest')];
  const waiting = async () => valueOf(await desk.connection.read({ view: 'waiting' }));

  /** Sends a score a second later, and says whether it waits for the desk. */
  async function waits(board: string, name: string, value: number, from = phone) {
    const before = await waiting();
    hall.skip(1000);
    expect(await from.score(board, name, value)).toBe('sent');
    return (await waiting()).length > before.length;
  }
  async function decide(type: 'accept' | 'decline') {
    hall.skip(1000);
    for (const { id } of await waiting()) valueOf(await desk.connection.send({ type, id }));
  }

  await desk.newBoard('comet', 'best');
  await desk.score('comet', 'Top', 900);
  if (trustsRegulars) await desk.change({ kind: 'hall-settings', trustsRegulars });
  expect(await waits('comet', 'Ann', 100)).toBe(true);
  await decide('accept');
  return { hall, desk, phone, waits, decide };
}

test('until the owner switches it on, a regular waits like anyone', async () => {
  const { waits } = await hallWithRegular(false);
  expect(await waits('comet', 'Ann', 200)).toBe(true);
});

test('a regular’s score goes on at once, and counts once if it is sent again', async () => {
  const { desk, phone } = await hallWithRegular();
  await phone.score('comet', 'ann', 200, 'twice');
  await phone.score('comet', 'ann', 200, 'twice');
  expect(await desk.ranking('comet')).toBe('Top 900, Ann 200');
  expect(await desk.scoresOf('Ann')).toHaveLength(2);
  const sent = valueOf(await phone.connection.read({ view: 'sent' }));
  expect(sent.map(({ status }) => status)).toEqual(['saved', 'saved']);
});

test('another name, another phone, a Total board and a first place still wait', async () => {
  const { hall, waits } = await hallWithRegular();
  expect(await waits('comet', 'Top', 200)).toBe(true);
  expect(await waits('comet', 'Ann', 200, await hall.browser('guest'))).toBe(true);
  expect(await waits('all-time', 'Ann', 200)).toBe(true);
  expect(await waits('comet', 'Ann', 900)).toBe(true);
  expect(await waits('comet', 'Ann', 899)).toBe(false);
});

test('first place of the day waits only where others have played that day', async () => {
  const { hall, desk, waits } = await hallWithRegular();
  hall.skip(24 * 3_600_000);
  expect(await waits('comet', 'Ann', 300)).toBe(false);
  await desk.score('comet', 'Bo', 400);
  expect(await waits('comet', 'Ann', 500)).toBe(true);
});

test('first place in a league waits, even after the clock has been past its last day', async () => {
  const { hall, desk, waits } = await hallWithRegular();
  const DAY = 24 * 3_600_000;
  const { today } = await desk.hall();
  await desk.newLeague('cup', ['comet'], { days: { first: today + 1, last: today + 5 } });
  hall.skip(DAY);
  await desk.score('comet', 'Bo', 400);
  hall.skip(30 * DAY);
  await desk.score('all-time', 'Bo', 1);
  await desk.league('cup');
  hall.skip(-29 * DAY);
  expect(await waits('comet', 'Ann', 500)).toBe(true);
});

test('a score for a final waits', async () => {
  const { desk, waits } = await hallWithRegular();
  const { today } = await desk.hall();
  const season = { oneNight: false, bonus: false, boardPoints: null, roundsThatCount: null };
  await desk.newLeague('s', ['comet'], {
    days: { first: today - 7, last: today },
    season: { ...season, finalists: 2 },
  });
  expect(await waits('comet', 'Ann', 200)).toBe(true);
});

test('a phone’s eleventh score in an hour waits', async () => {
  const { hall, waits } = await hallWithRegular();
  for (let sent = 2; sent <= 10; sent += 1) expect(await waits('comet', 'Ann', sent)).toBe(false);
  expect(await waits('comet', 'Ann', 11)).toBe(true);
  hall.skip(3_600_000);
  expect(await waits('comet', 'Ann', 12)).toBe(false);
});

test('declining a score ends the trust, until another is accepted', async () => {
  const { waits, decide } = await hallWithRegular();
  await waits('comet', 'Ann', 9000);
  await decide('decline');
  expect(await waits('comet', 'Ann', 200)).toBe(true);
  await decide('accept');
  expect(await waits('comet', 'Ann', 300)).toBe(false);
});

test('taking a score back ends the trust', async () => {
  const { hall, desk, waits } = await hallWithRegular();
  await waits('comet', 'Ann', 200);
  const [latest] = await desk.scoresOf('Ann');
  hall.skip(1000);
  await desk.takeBack(latest.entry);
  expect(await waits('comet', 'Ann', 300)).toBe(true);
});
