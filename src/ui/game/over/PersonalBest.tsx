import type { ReactNode } from 'react';
import { isLesson } from '../../../domain/game/modes.ts';
import { bestGame, bestLesson, isReplay } from '../../../domain/game/records.ts';
import type { GameResult, Results } from '../../../domain/game/results.ts';
import { StorageNotice } from '../../controls/StorageNotice.tsx';
import { useMessages } from '../../services.ts';
import { useResults } from '../useResults.ts';
import styles from './GameOver.module.css';

/** How a result compares with earlier games. */
export function PersonalBest({ result }: { result: GameResult }): ReactNode {
  const { game } = useMessages();
  const { answer, results, discard } = useResults();
  if (answer?.ok === false) {
    return (
      <StorageNotice
        problem={answer.problem}
        subject={game.statistics}
        onDiscard={() => void discard()}
      />
    );
  }

  const isRecorded = results.some(({ id }) => id === result.id);
  // The space holds the line open, so that no button moves when the results arrive.
  return <p role="status">{isRecorded ? <Best result={result} results={results} /> : '\u00A0'}</p>;
}

function Best({ result, results }: { result: GameResult; results: Results }): ReactNode {
  const { gameOver: text } = useMessages();
  if (isReplay(results, result)) return text.replayNote;

  if (isLesson(result)) {
    const best = bestLesson(results, result) ?? result;
    if (best.id === result.id) return <b className={styles.record}>{text.newBestLesson}</b>;
    return text.bestLesson(best.time ?? 0, best.hints);
  }
  const best = bestGame(
    results.filter(({ id }) => id !== result.id),
    result,
  );
  if (result.words <= best) return text.best(best);
  return <b className={styles.record}>{text.newBest(result.words)}</b>;
}
