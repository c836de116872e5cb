import type { ReactNode } from 'react';
import { dayOf, type Day } from '../../../domain/calendar.ts';
import { minutesToNextDaily, puzzleNumber } from '../../../domain/game/daily.ts';
import type { ListLanguage } from '../../../domain/language.ts';
import type { SharedList } from '../../../domain/game/ownLists.ts';
import { themeOf } from '../../../domain/game/puzzle/deal.ts';
import { placesOf, starsFor } from '../../../domain/game/puzzle/progress.ts';
import { hintsOn, puzzleSymbols, type PuzzleView } from '../../../domain/game/puzzle/solving.ts';
import { dailyStreaks } from '../../../domain/game/results.ts';
import type { PuzzleChoice, PuzzleStore } from '../../../state/game/puzzle.ts';
import { Button } from '../../controls/Button.tsx';
import { focusOnArrival } from '../../controls/focus.ts';
import { dailyPuzzleAddress, fullLink } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { Confetti } from '../../controls/Confetti.tsx';
import { Stars } from '../Archive.tsx';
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
  const hints = placesOf('hint', progress).length;
  const summary = text.summary(placesOf('find', progress).length, hints);

  return (
    <section className={styles.solved}>
      {/* Only the last find is cheered, and not a later look at the solved puzzle. */}
      {news && (choice.list === 'own' || hints === 0) && <Confetti />}
      <h2 ref={focusOnArrival} tabIndex={-1} className={styles.title} aria-describedby="summary">
        {gameOver.lessonTitle}
      </h2>
      {choice.list !== 'own' && (
        <p className={styles.stars}>
          <Stars hints={hints} />
        </p>
      )}
      <p id="summary">{summary}</p>
      {choice.list === 'own' ? (
        <>
          <OwnResult list={choice.own} view={view} summary={summary} />
          <Button look="primary" icon="play" onClick={store.getState().playAgain}>
            {gameOver.playAgain}
          </Button>
        </>
      ) : (
        <DailyResult {...choice} view={view} />
      )}
    </section>
  );
}

function DailyResult({
  list,
  day,
  view,
}: {
  list: ListLanguage;
  day: Day;
  view: PuzzleView;
}): ReactNode {
  const { game, gameOptions } = useMessages();
  const { answer, results } = useResults();
  const now = useNow();
  const { current, longest } = dailyStreaks(results, dayOf(now));
  const minutes = minutesToNextDaily(now);
  const lines = [
    `Arcade Night · ${game.daily.numbered(puzzleNumber(day))} · ${game.lists[list]}`,
    view.puzzle.riddle?.text ?? gameOptions.themes[themeOf(day)],
    '⭐'.repeat(starsFor(placesOf('hint', view.progress).length)),
    puzzleSymbols(view),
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

interface OwnResultProps {
  readonly list: SharedList;
  readonly view: PuzzleView;
  readonly summary: string;
}

function OwnResult({ list, view, summary }: OwnResultProps): ReactNode {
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
