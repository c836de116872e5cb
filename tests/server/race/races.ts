import { expect } from 'vitest';
import { dealGrid, makeDeck } from '../../../src/domain/game/deck.ts';
import { listsFor } from '../../../src/words/lists.ts';
import { startHall } from '../halls.ts';

export const race = 'r';
export const TIMED = { mode: { kind: 'classic' }, source: { list: 'en', theme: 'all' } };
export const LESSON = {
  mode: { kind: 'lesson', cover: false },
  source: { list: 'own', words: ['cat', 'owl'] },
};

export const send = (phone, from: number, ...claims) =>
  phone.ask({ type: 'moves', race, from, claims });
export const miss = (at: number) => ({ kind: 'path', at, path: [0] });
export const end = (at: number) => ({ kind: 'end', at });
export const seatOf = async (phone) => (await phone.see({ view: 'seat' })).you;
export const phaseFor = async (viewer) => (await viewer.see({ view: 'race', limit: 0 }))?.phase;

export async function openLobby(names: string[], choice: object = TIMED) {
  const hall = await startHall();
  const desk = await hall.attendant();
  await desk.ask({ type: 'open-race', race, ...choice });
  const phones = names.map(() => hall.guest());
  for (const [index, name] of names.entries()) {
    await phones[index].ask({ type: 'join', race, name });
  }

  /** Starts the race, and moves the clock to ten seconds after its countdown. */
  async function start() {
    await desk.ask({ type: 'start-race', race });
    hall.skip(13_000);
    const { setup } = Object(await phones[0].see({ view: 'race-game' }));
    const deck = makeDeck(setup.source, await listsFor(setup.source));
    const pathOf = (word: number) => dealGrid(deck, setup.seed, word).path;
    return {
      pathOf,
      find: (word: number, at: number) => ({ kind: 'path', at, path: pathOf(word) }),
    };
  }

  return {
    hall,
    desk,
    phones,
    start,
    phase: () => phaseFor(desk),
    deskView: async () => Object(await desk.see({ view: 'race-desk' })),
    standings: async () =>
      (await desk.see({ view: 'race', limit: 10 }))?.racers
        .map(({ rank, name, life }) => `${rank} ${name} ${life.words}`)
        .join(', '),

    /** Presses End now, and lets the wait for late moves pass. */
    finish: async (id = race) => {
      await desk.ask({ type: 'end-race', race: id });
      expect(await phaseAfter(desk, hall, 120_000)).toBe('final');
    },
  };
}

export async function openRunning(...args: Parameters<typeof openLobby>) {
  const lobby = await openLobby(...args);
  return { ...lobby, ...(await lobby.start()) };
}

/** Moves the clock, and gives the race's phase once the server has acted on the new time. */
export async function phaseAfter(desk, hall, milliseconds: number) {
  hall.skip(milliseconds);
  // Any write, even one that is refused, makes the server look at the race again.
  await desk.ask({ type: 'start-race', race: 'no-such-race' });
  return phaseFor(desk);
}
