import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import { MODES } from '../../domain/game/modes.ts';
import { sourceSchema } from '../../domain/game/setup.ts';
import { LESSON_REPORTS_FORMAT, withReports } from '../../domain/race/lesson.ts';
import { latestMoveAt } from '../../domain/race/moves.ts';
import { endRace, openRace, startRace } from '../../domain/race/race.ts';
import { RACE_FORMAT, raceModeSchema, type Race } from '../../domain/race/savedRace.ts';
import { finalRace, isUnderWay } from '../../domain/race/standings.ts';
import { fail, ok } from '../../domain/result.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { defineChange, defineRequest, type RequestContext } from '../context.ts';
import { defineRaceChange, raceField } from './changeRace.ts';
import type { LiveRace } from './liveRace.ts';
import { movesSchema } from './moveBatches.ts';
import { recordResults, reportsIn } from './results.ts';
import { SEAT_REQUESTS } from './seatRequests.ts';

/** A lesson needs an own list, since it goes through the whole of it. */
const choiceSchema = v.pipe(
  v.object({ ...raceField, mode: raceModeSchema, source: sourceSchema }),
  v.check(({ mode, source }) => !MODES[mode.kind].needsOwnList || source.list === 'own'),
);

export const RACE_REQUESTS = {
  ...SEAT_REQUESTS,

  'open-race': defineChange({
    fields: choiceSchema,
    access: 'staff',
    run: (context, { race: id, mode, source }) =>
      replaceRace(context, id, (live) => ok(newRace(context, { id, mode, source }, live))),
  }),
  'race-again': defineChange({
    fields: v.object({ ...raceField, after: idSchema }),
    access: 'staff',
    run: (context, { race: id, after }) =>
      replaceRace(context, id, (live) =>
        live?.race.id === after
          ? startRace(newRace(context, { ...live.race, id }, live), context.now)
          : fail('no-race'),
      ),
  }),
  'close-race': defineChange({
    fields: v.object(raceField),
    access: 'staff',
    run: (context, { race: id }) =>
      replaceRace(context, null, (live) => (live?.race.id === id ? ok(null) : fail('no-race'))),
  }),
  'change-words': defineRaceChange({
    fields: choiceSchema,
    access: 'staff',
    change: ({ race, phase }, { mode, source }) =>
      phase === 'lobby' ? ok({ ...race, mode, source, seed: newSeed() }) : fail('race-on'),
  }),
  'start-race': defineRaceChange({
    fields: v.object(raceField),
    access: 'staff',
    change: ({ race, now }) => startRace(race, now),
  }),
  'end-race': defineRaceChange({
    fields: v.object(raceField),
    access: 'staff',
    change: ({ race, progress, now }) =>
      ok(endRace(race, Math.max(0, ...Array.from(progress.values(), latestMoveAt)), now)),
  }),
  /** Makes the results final, without waiting for the phones that are missing. */
  'finish-race': defineRaceChange({
    fields: v.object(raceField),
    access: 'staff',
    async change(live, _, context) {
      if (live.phase !== 'closing') return live.phase === 'final' ? ok(live.race) : fail('race-on');
      await recordResults(context, live);
      return ok(finalRace(live, live.now));
    },
  }),

  /** Tries again to record final results that the hall refused, and answers with its reason. */
  'record-race': defineRaceChange({
    fields: v.object(raceField),
    access: 'staff',
    async change(live, _, context) {
      const recorded =
        live.phase === 'final' ? await recordResults(context, live) : fail('race-on');
      return recorded.ok ? ok(live.race) : recorded;
    },
  }),
  'delete-lesson-report': defineChange({
    fields: v.object(raceField),
    access: 'staff',
    async run({ writer }, { race: id }) {
      const others = reportsIn(writer).filter(({ race }) => race !== id);
      await writer.documents.put(LESSON_REPORTS_FORMAT, others);
      return ok(null);
    },
  }),
  /** Adds the reports of a backup to those that the hall has. */
  'add-lesson-reports': defineChange({
    fields: v.object({ reports: v.pipe(LESSON_REPORTS_FORMAT.schema, v.readonly()) }),
    access: 'owner',
    async run({ writer }, { reports }) {
      await writer.documents.put(LESSON_REPORTS_FORMAT, withReports(reportsIn(writer), reports));
      return ok(null);
    },
  }),

  /** Anyone may send these, and they count only from a device that has a seat. */
  moves: defineRequest({
    fields: movesSchema,
    handle: (server, device, moves) => server.takeMoves(device, moves),
  }),
};

/** Puts the race with `nextId`, or none, in the place of the present one. */
async function replaceRace(
  { server, writer }: RequestContext,
  nextId: string | null,
  makeNext: (live: LiveRace | undefined) => Outcome<Race | null>,
): Promise<Outcome<null>> {
  const live = await server.readRace(writer);
  // If the race has this id already, the request that opened it has come a second time.
  if (live?.race.id === nextId) return ok(null);
  const next = makeNext(live);
  if (!next.ok) return next;
  if (live && isUnderWay(live.phase)) return fail('race-on');

  await writer.clearMoves();
  await writer.documents.put(RACE_FORMAT, next.value);
  return ok(null);
}

function newRace(
  { caller, now }: RequestContext,
  { id, mode, source }: Pick<Race, 'id' | 'mode' | 'source'>,
  before: LiveRace | undefined,
): Race {
  return openRace({ id, mode, source, seed: newSeed(), host: caller.device }, before?.race, now);
}

function newSeed(): number {
  return randomInt(2 ** 32);
}
