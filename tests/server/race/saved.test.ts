import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { LESSON_REPORTS_FORMAT } from '../../../src/domain/race/lesson.ts';
import { RACE_FORMAT } from '../../../src/domain/race/savedRace.ts';
import { ok } from '../../../src/domain/result.ts';
import { readSaved } from '../../../src/domain/saved.ts';
import records from '../../fixtures/saved/records-v4.json';
import { openDatabase } from '../../../src/server/database/open.ts';
import { eventually, newLocation, startHall } from '../halls.ts';
import { LESSON, phaseFor, race, TIMED } from './races.ts';

const readFixture = async (name: string) =>
  JSON.parse(await readFile(`tests/fixtures/saved/${name}.json`, 'utf8'));

/** Starts a server on a database with these tables, and gives its desk. */
async function openSaved({ secret, now, tables }) {
  const location = await newLocation();
  const database = await openDatabase(location);
  for (const [table, rows] of Object.entries<object[]>(tables)) {
    await Object(database.sql).insertInto(table).values(rows).execute();
  }
  await database.close();
  return (await startHall({ location, time: { now } })).guest(secret);
}

/** The hall of `server-v1.json` an hour later, with other fields in its race, and other moves. */
async function openVersion1(fields: object, moves: object[]) {
  const { secret, tables } = await readFixture('server-v1');
  const row = tables.documents.find(({ key }) => key === 'race');
  const { version, data } = JSON.parse(row.value);
  row.value = JSON.stringify({ version, data: { ...data, ...fields } });
  tables.race_moves = moves.map((move, index) => ({
    place: index + 1,
    move: JSON.stringify(move),
  }));
  return openSaved({ secret, tables, now: data.startsAt + 3_600_000 });
}

// People have databases like this one. Never edit the fixture: add a migration and a new one.
test('a race of version 2 opens with all its seats, and so does the lesson report', async () => {
  const desk = await openSaved(await readFixture('race-v2'));
  expect(await desk.see({ view: 'race', limit: 5 })).toMatchObject({
    phase: 'running',
    racers: [{ name: 'Cy', life: { level: 94 } }],
  });
  expect(await desk.see({ view: 'race-desk' })).toMatchObject({
    asks: [{ name: 'Dick' }],
    late: ['Eve'],
    absent: ['Ann', 'Bob'],
    removed: ['Dee'],
  });
  expect((await desk.see({ view: 'lesson' }))?.pupils).toMatchObject([
    { name: 'Ann', stuck: { misses: 1 } },
    { name: 'Bob', stuck: null },
  ]);
});

test('a finished race of version 1 stays final, and its results are not recorded again', async () => {
  const desk = await openVersion1({ isRecorded: true }, [{ name: 'Bob', kind: 'find', at: 1000 }]);
  expect(await desk.see({ view: 'race', limit: 5 })).toMatchObject({
    phase: 'final',
    isOnWall: false,
  });
  expect(await desk.see({ view: 'entry', id: `race-${race}` })).toBeNull();
});

test('a finished lesson of version 1 gets a report that outlives it, from more than one page of moves', async () => {
  const misses = Array.from({ length: 10_001 }, () => ({
    name: 'Bob',
    kind: 'miss',
    at: 5,
    path: [0],
  }));
  const desk = await openVersion1({ ...LESSON, isRecorded: true }, [
    ...misses,
    { name: 'Bob', kind: 'end', at: 9000 },
  ]);
  await eventually(() => phaseFor(desk)).toBe('final');
  expect(await desk.ask({ type: 'open-race', race: 'next', ...TIMED })).toBeNull();
  expect((await desk.see({ view: 'lesson' }))?.pupils).toEqual([
    { name: 'Bob', found: [], stuck: { took: 9000, hints: 0, misses: 10_001 } },
  ]);
});

test('a renamed seat, and the reports of either version, open whole', () => {
  const reports = records['lesson-report'].data;
  expect(readSaved(RACE_FORMAT, records.race)).toEqual(ok(records.race.data));
  expect(readSaved(LESSON_REPORTS_FORMAT, records['lesson-report'])).toEqual(ok(reports));
  expect(readSaved(LESSON_REPORTS_FORMAT, records['lesson-report-v1'])).toEqual(ok(reports));
});
