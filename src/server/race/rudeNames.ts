import {
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
} from 'obscenity';
import { nameKey } from '../../domain/scores/names.ts';
import { foldAccents } from '../../domain/text.ts';
import { list as bengali } from '../../words/bn.ts';
import { list as english } from '../../words/en.ts';
import { list as hungarian } from '../../words/hu.ts';

/** These stems are rude in any part of a word, or are in a name mostly as an insult. The grids' block lists lack some, or hold only a part. */
const RUDE_ANYWHERE = `
  basz bazd bazmeg buzi fasz geci köcsög kurv lószar picsa pöcs ribanc szopj büdös hülye cigány zsidó
  চোদ চুদ খানকি
  banchod bokachod chodna khanki madarchod
  bellend dumbass hitler jackass paedophil pedophil phuck raghead shithead tosser wetback`;

/** A shorter Hungarian or Bengali stem begins too many real names, so it must be a whole word. */
const MIN_PREFIX_LENGTH = 4;

const NOT_LETTERS = /[^\p{L}\p{M}]+/gu;

/** The gap between two pieces of up to three letters, as in "f u c k" or "wan-ker". */
const GAP_IN_A_WORD = /(?<=(?:^|\P{L})\p{L}{1,3})[^\p{L}\p{M}]+(?=\p{L}{1,3}(?:\P{L}|$))/gu;

const englishPreset = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

// The library's word boundary knows only ASCII letters, so these patterns mark a word's edge with a space.
const ownStems = new RegExpMatcher({
  blacklistedTerms: [
    ...stemsIn(RUDE_ANYWHERE),
    ...stemsIn(english.blocked)
      .flatMap(withPlurals)
      .map((word) => ` ${word} `),
    ...stemsIn(`${hungarian.blocked} ${bengali.blocked}`).map((stem) =>
      stem.normalize('NFC').length < MIN_PREFIX_LENGTH ? ` ${stem} ` : ` ${stem}`,
    ),
  ].map((pattern, id) => ({ id, pattern: parseRawPattern(pattern) })),
  blacklistMatcherTransformers: [resolveConfusablesTransformer(), resolveLeetSpeakTransformer()],
});

/** Errs towards yes: a real name that is held costs the attendant one press. */
export function mayBeRude(name: string): boolean {
  return spellingsOf(name).some(
    (spelling) => englishPreset.hasMatch(spelling) || ownStems.hasMatch(` ${spelling} `),
  );
}

/** The name as it was typed, and with each of the usual disguises taken off. */
function spellingsOf(name: string): string[] {
  const typed = name.normalize('NFKC');
  const splitAtCapitals = typed.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  // The library knows the other digits that stand for letters.
  const withLetters = typed.replaceAll('8', 'b').replaceAll('9', 'g');
  return [typed, splitAtCapitals, withLetters]
    .map((spelling) => foldAccents(nameKey(spelling)))
    .flatMap((spelling) => [
      spelling,
      spelling.replace(NOT_LETTERS, ' '),
      spelling.replace(GAP_IN_A_WORD, ''),
      spelling.replace(/(.)\1+/gu, '$1'),
    ]);
}

function withPlurals(word: string): string[] {
  return [word, `${word}s`, `${word}z`, word.replace(/y$/, 'ies').replace(/(?<=[oxz])$/, 'es')];
}

function stemsIn(text: string): string[] {
  return foldAccents(text).trim().split(/\s+/);
}
