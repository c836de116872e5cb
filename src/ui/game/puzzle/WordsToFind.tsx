import type { ReactNode } from 'react';
import type { HiddenWord } from '../../../domain/game/puzzle/layout.ts';
import {
  bonusesFound,
  gridOf,
  hintedCells,
  isKey,
  wordsLeft,
  type PuzzleView,
} from '../../../domain/game/puzzle/solving.ts';
import { Icon } from '../../controls/Icon.tsx';
import { useMessages } from '../../services.ts';
import { colourOf } from './colours.ts';
import styles from './WordsToFind.module.css';

/** A word and its clue that are longer than this get a whole line. */
const LONG_ENTRY = 16;

export function WordsToFind(props: { view: PuzzleView; language: string | undefined }): ReactNode {
  const { puzzle: text } = useMessages();
  const { view, language } = props;
  const { words } = gridOf(view);
  const left = wordsLeft(view);
  const bonuses = bonusesFound(view);
  const longest = Math.max(...words.map(({ clue, word }) => clue.length + word.length));
  const layout = longest > LONG_ENTRY ? styles.wide : styles.words;

  return (
    <>
      <ul className={view.puzzle.isSecret ? styles.secret : layout} aria-label={text.wordsToFind}>
        {words.map((word, index) =>
          left.includes(word) ? (
            <li key={word.place}>
              <Unfound word={word} view={view} />
            </li>
          ) : (
            <li
              key={word.place}
              className={styles.found}
              style={{ background: colourOf(index, isKey(word, view)) }}
            >
              {isKey(word, view) && <Icon name="key" />}
              {word.clue && <bdi translate="no">{word.clue}</bdi>}{' '}
              <b lang={language} dir="auto" translate="no">
                {word.shown}
              </b>
              <span className="visually-hidden">, {text.isFound}</span>
              {!view.puzzle.isSecret && <Icon name="check" />}
            </li>
          ),
        )}
      </ul>
      {bonuses.length > 0 && <p className={styles.bonus}>★ {text.bonuses(bonuses.join(', '))}</p>}
    </>
  );
}

function Unfound({ word, view }: { word: HiddenWord; view: PuzzleView }): ReactNode {
  const { format, puzzle: text } = useMessages();
  const { isSecret } = view.puzzle;
  if (!isSecret && !word.clue) return <bdi translate="no">{word.shown}</bdi>;

  const { length } = word.word;
  const known = word.word.slice(0, hintedCells(word, view).length);
  if (isKey(word, view)) {
    return (
      <b className={styles.key}>
        <Icon name="key" /> {known.length > 0 ? `${known.join('')}…` : text.keyWord}
      </b>
    );
  }
  return (
    <>
      {word.clue && <bdi translate="no">{word.clue}</bdi>}{' '}
      <b translate="no">
        {known.join('')}
        {isSecret && (
          <span
            className={styles.blanks}
            data-blanks={'•'.repeat(length - known.length)}
            aria-hidden
          />
        )}
      </b>{' '}
      <span className={styles.length}>
        {format.number(length)}
        <span className="visually-hidden"> {text.letters}</span>
      </span>
    </>
  );
}
