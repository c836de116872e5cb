import type { ReactNode } from 'react';
import { replay, type Move } from '../../domain/game/life.ts';
import { bestBefore, dailyStreak, type GameResult } from '../../domain/game/results.ts';
import { Notice } from '../controls/Notice.tsx';
import { StorageNotice } from '../controls/StorageNotice.tsx';
import { useMessages } from '../services.ts';
import type { LoadedResults } from './useResults.ts';

interface Props {
  readonly result: GameResult;
  readonly rival: readonly Move[] | undefined;
  readonly results: LoadedResults;
}

/** How a result stands against the rival and earlier games. */
export function Standing({ result, rival, results: { answer, discard } }: Props): ReactNode {
  const { game, gameOver: text } = useMessages('gameOver');
  const best = answer?.ok ? bestBefore(answer.value, result) : undefined;

  return (
    <>
      {rival && <Outcome own={result.words} rival={replay(rival).words} />}
      {answer?.ok === false && (
        <StorageNotice
          problem={answer.problem}
          subject={game.statistics.title}
          onDiscard={discard}
        />
      )}
      {/* The space holds the line open, so that Play again does not move when the record arrives. */}
      <p role="status">
        {best === undefined && '\u00A0'}
        {best !== undefined &&
          (result.words > best ? <b>{text.newBest(result.words)}</b> : text.best(best))}
      </p>
      {result.mode === 'daily' && (
        <p>{answer?.ok ? game.streak(dailyStreak(answer.value, result.day)) : '\u00A0'}</p>
      )}
    </>
  );
}

function Outcome({ own, rival }: { own: number; rival: number }): ReactNode {
  const { gameOver: text } = useMessages('gameOver');
  if (own > rival) return <Notice tone="good">{text.won(own, rival)}</Notice>;
  return <Notice tone="info">{own < rival ? text.lost(own, rival) : text.drawn(own)}</Notice>;
}
