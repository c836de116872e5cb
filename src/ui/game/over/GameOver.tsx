import type { ReactNode } from 'react';
import type { Game } from '../../../domain/game/game.ts';
import { isLesson } from '../../../domain/game/modes.ts';
import { resultOf } from '../../../domain/game/results.ts';
import { useMessages } from '../../services.ts';
import { useCabinet } from '../useCabinet.ts';
import { AfterLesson } from './AfterLesson.tsx';
import { AfterTimedGame } from './AfterTimedGame.tsx';
import styles from './GameOver.module.css';
import { Summary } from './Summary.tsx';
import { WordRecap } from './WordRecap.tsx';

export function GameOver({ game }: { game: Game }): ReactNode {
  const { gameOver: text } = useMessages();
  const result = resultOf(game);
  useCabinet();
  if (result) {
    const After = isLesson(result) ? AfterLesson : AfterTimedGame;
    return <After key={result.id} game={game} result={result} />;
  }
  // Only practice has no result.
  return (
    <div className={styles.narrowScreen}>
      <Summary title={text.practiceTitle} game={game} />
      <WordRecap game={game} />
    </div>
  );
}
