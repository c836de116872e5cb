import { listedWords, type Deck, type ListedWord } from '../deck.ts';
import type { OwnList } from '../ownLists.ts';
import { seededRandom } from '../random.ts';
import { makeWatchlist, type PaperGrid } from './grid.ts';
import { hideWords } from './hider.ts';

/** One page for a pupil. */
export interface Sheet {
  readonly words: readonly ListedWord[];
  readonly grid: PaperGrid;
}

const MAX_WORDS_PER_SHEET = 30;
export const MAX_VERSIONS = 40;

/**
 * The pages of one version of a worksheet, dealt as they are asked for. A list of over 30 words is
 * shared out evenly, and words that no grid holds together go on two pages.
 */
export function* dealSheets(
  deck: Deck,
  { level, shuffles }: Pick<OwnList, 'level' | 'shuffles'>,
  version: number,
): Generator<Sheet> {
  const random = seededRandom(`worksheet ${shuffles} ${version}`);

  function* deal(words: readonly ListedWord[], pages: number): Generator<Sheet> {
    const perPage = Math.ceil(words.length / pages);
    for (let start = 0; start < words.length; start += perPage) {
      const page = words.slice(start, start + perPage);
      const spelt = page.map(({ word }) => word);
      const watchlist = makeWatchlist([...spelt, ...deck.blocked]);
      const grid = hideWords(spelt, { level, watchlist, random, spareLetters: deck.spareLetters });
      if (grid) yield { words: page, grid };
      else if (page.length > 1) yield* deal(page, 2);
      else throw new RangeError(`No grid holds ${spelt.join()}`);
    }
  }

  yield* deal(listedWords(deck), Math.ceil(deck.words.length / MAX_WORDS_PER_SHEET));
}
