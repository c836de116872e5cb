import type { ReactNode } from 'react';
import { dayOf, type Day } from '../../../domain/calendar.ts';
import { minutesToNextDaily, puzzleNumber } from '../../../domain/game/daily.ts';
import type { ListLanguage } from '../../../domain/language.ts';
import type { SharedList } from '../../../domain/game/ownLists.ts';
import { placesOf } from '../../../domain/game/puzzle/progress.ts';
import { hintsOn, puzzleSquares, type PuzzleView } from '../../../domain/game/puzzle/solving.ts';
import { dailyStreaks } from '../../../domain/game/results.ts';
import type { PuzzleChoice, PuzzleStore } from '../../../state/game/puzzle.ts';
import { Button } from '../../controls/Button.tsx';
import { focusOnArrival } from '../../controls/focus.ts';
import { dailyPuzzleAddress, fullLink } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { Confetti } from '../../controls/Confetti.tsx';
import { ownListName } from '../listName.ts';
import { CopyForTeacher } from '../over/CopyForTeacher.tsx';
import { ShareResult } from '../over/ShareResult.tsx';
import { useNow } from '../useNow.ts';
import { useResults } from '../useResults.ts';
import styles from './PuzzleScreen.module.css';

interface Props {
  readonly view: PuzzleView;
  readonly store: PuzzleStore;
  readonly choice: PuzzleChoice;
}

export function Solved({ view, store, choice }: Props): ReactNode {
  const { gameOver, puzzle: text } = useMessages();
  const { progress, news } = view;
  const summary = text.summary(
    placesOf('find', progress).length,
    placesOf('hint', progress).length,
  );

  return (
    <section className={styles.solved}>
      {/* Only the last find is cheered, and not a later look at the solved puzzle. */}
      {news && <Confetti />}
      <h2 ref={focusOnArrival} tabIndex={-1} className={styles.title} aria-describedby="summary">
        {gameOver.lessonTitle}
      </h2>
      <p id="summary">{summary}</p>
      {choice.list === 'own' ? (
        <>
          <OwnResult list={choice.own} view={view} summary={summary} />
          <Button look="primary" icon="play" onClick={store.getState().playAgain}>
            {gameOver.playAgain}
          </Button>
        </>
      ) : (
        <DailyResult {...choice} view={view} summary={summary} />
      )}
    </section>
  );
}

interface ResultProps {
  readonly view: PuzzleView;
  readonly summary: string;
}

function DailyResult(props: ResultProps & { list: ListLanguage; day: Day }): ReactNode {
  const { list, day, view, summary } = props;
  const { game } = useMessages();
  const { answer, results } = useResults();
  const now = useNow();
  const { current, longest } = dailyStreaks(results, dayOf(now));
  const minutes = minutesToNextDaily(now);
  const lines = [
    `Arcade Night · ${game.daily.numbered(puzzleNumber(day))} · ${game.lists[list]}`,
    puzzleSquares(view.progress),
    summary,
    fullLink(dailyPuzzleAddress(list, day)),
  ];
  return (
    <>
      <ShareResult lines={lines} />
      <p className="muted">
        {answer?.ok && longest > 0 && game.daily.streaks(current, longest)}
        <br />
        {game.daily.next(Math.floor(minutes / 60), minutes % 60)}
      </p>
    </>
  );
}

function OwnResult({ list, view, summary }: ResultProps & { list: SharedList }): ReactNode {
  const { game, format, puzzle: text } = useMessages();
  const { puzzle, progress } = view;
  const hinted = puzzle.grids
    .flatMap(({ words }) => words)
    .filter((word) => hintsOn(word, progress) > 0)
    .map((word) => word.shown);
  const lines = [
    `${ownListName(list)} · ${format.dateTime(progress.moves.at(-1)?.at ?? 0)}`,
    `${game.modes.puzzle}: ${summary}`,
    ...(hinted.length > 0 ? [text.hintedWords(hinted.join(', '))] : []),
  ];
  return <CopyForTeacher lines={lines} />;
}
