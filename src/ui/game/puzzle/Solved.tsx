import type { ReactNode } from 'react';
import { puzzleNumber } from '../../../domain/game/daily.ts';
import { placesOf, starsFor, type PuzzleChoice } from '../../../domain/game/puzzle/progress.ts';
import { hintsOn, puzzleSymbols, type PuzzleView } from '../../../domain/game/puzzle/solving.ts';
import { Button } from '../../controls/Button.tsx';
import { Confetti } from '../../controls/Confetti.tsx';
import { focusOnArrival } from '../../controls/focus.ts';
import { dailyPuzzleAddress, fullLink } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { ownListName } from '../listName.ts';
import { CopyForTeacher } from '../over/CopyForTeacher.tsx';
import { ShareResult } from '../over/ShareResult.tsx';
import { Stars } from '../Stars.tsx';
import { Streak } from '../Streak.tsx';
import styles from './PuzzleScreen.module.css';

interface Props {
  readonly view: PuzzleView;
  readonly choice: PuzzleChoice;
  readonly title: string;
  readonly onPlayAgain: () => void;
}

export function Solved({ view, choice, title, onPlayAgain }: Props): ReactNode {
  const { game, gameOver, format, puzzle: text } = useMessages();
  const { puzzle, progress, news } = view;
  const hints = placesOf('hint', progress).length;
  const summary = text.summary(placesOf('find', progress).length, hints);
  const hinted = puzzle.grids
    .flatMap(({ words }) => words)
    .filter((word) => hintsOn(word, progress) > 0)
    .map((word) => word.shown);
  const lines =
    choice.list === 'own'
      ? [
          `${ownListName(choice.own)} · ${format.dateTime(progress.moves.at(-1)?.at ?? 0)}`,
          `${game.modes.puzzle}: ${summary}`,
          ...(hinted.length > 0 ? [text.hintedWords(hinted.join(', '))] : []),
        ]
      : [
          `Arcade Night · ${game.daily.numbered(puzzleNumber(choice.day))} · ${game.lists[choice.list]}`,
          title,
          '⭐'.repeat(starsFor(hints)),
          puzzleSymbols(view),
          fullLink(dailyPuzzleAddress(choice.list, choice.day)),
        ];

  return (
    <section className={styles.solved}>
      {/* Only the last find is cheered, and not a later look at the solved puzzle. */}
      {news && (choice.list === 'own' || hints === 0) && <Confetti />}
      <h2 ref={focusOnArrival} tabIndex={-1} className={styles.title} aria-describedby="summary">
        {gameOver.lessonTitle}
      </h2>
      {choice.list === 'own' ? (
        <>
          <p id="summary">{summary}</p>
          <CopyForTeacher lines={lines} />
          <Button look="primary" icon="play" onClick={onPlayAgain}>
            {gameOver.playAgain}
          </Button>
        </>
      ) : (
        <>
          <p className={styles.stars}>
            <Stars hints={hints} />
          </p>
          <p id="summary">{summary}</p>
          <ShareResult lines={lines} />
          <Streak isSolved />
        </>
      )}
    </section>
  );
}
