import { makeDeck, type Deck, type WordSource } from '../../../src/domain/game/deck.ts';
import { advance, newGame, type Game } from '../../../src/domain/game/game.ts';
import type { Path } from '../../../src/domain/game/grid.ts';
import type { Move } from '../../../src/domain/game/life.ts';
import type { Mode } from '../../../src/domain/game/setup.ts';
import { listsFor } from '../../../src/words/lists.ts';

export async function deckFor(source: WordSource): Promise<Deck> {
  return makeDeck(source, await listsFor(source));
}

export const ENGLISH = { list: 'en', theme: 'all' } as const;

const deck = await deckFor(ENGLISH);

export function startGame(mode: Mode = { kind: 'classic' }): Game {
  return newGame({ mode, source: ENGLISH, seed: 1978, startedAt: 0 }, deck);
}

export async function startLesson(
  words: string[],
  small: boolean | 'direct' = false,
): Promise<Game> {
  const source = { list: 'own', words, small } as const;
  const mode = { kind: 'lesson', cover: false } as const;
  return newGame({ mode, source, seed: 1978, startedAt: 0 }, await deckFor(source));
}

/** Presses on the first cell and enters the rest, without letting go. */
export function drag(game: Game, [cell = 0, ...cells]: Path, time = game.time): Game {
  return advance(advance(game, { type: 'press', cell }, time), { type: 'enter', cells }, time);
}

export function trace(game: Game, path: Path, time = game.time): Game {
  return advance(drag(game, path, time), { type: 'release' }, time);
}

/** A find traces the word, and a miss stops one letter short. */
export function play(game: Game, { kind, at }: Move): Game {
  if (kind === 'hint') return advance(game, { type: 'hint' }, at);
  return trace(game, game.grid.path.slice(0, kind === 'find' ? undefined : -1), at);
}

/** `F@4 M@26 H@30` is a find after four seconds, a miss after 26 and a hint after 30. */
export function movesOf(script: string): Move[] {
  return Array.from(script.matchAll(/([FMH])@(\S+)/g), ([, kind, seconds]) => ({
    kind: kind === 'F' ? 'find' : kind === 'M' ? 'miss' : 'hint',
    at: Math.round(Number(seconds) * 1000),
  }));
}
