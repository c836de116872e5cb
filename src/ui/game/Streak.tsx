import type { ReactNode } from 'react';
import { dayOf } from '../../domain/calendar.ts';
import { minutesToNextDaily } from '../../domain/game/daily.ts';
import { dailyStreaks } from '../../domain/game/results.ts';
import { useMessages } from '../services.ts';
import { useNow } from './useNow.ts';
import { useResults } from './useResults.ts';

/** The daily streak and, under a puzzle that is solved, the time until the next one. */
export function Streak({ isSolved }: { isSolved: boolean }): ReactNode {
  const text = useMessages().game.daily;
  const { answer, results } = useResults();
  const now = useNow();
  const { current, longest } = dailyStreaks(results, dayOf(now));
  const streak = longest > 0 ? text.streaks(current, longest) : !isSolved && text.noStreak;
  const minutes = minutesToNextDaily(now);
  return (
    <p className="muted">
      {/* A space holds the line open until the streak is known. */}
      {answer?.ok ? streak : '\u00A0'}
      <br /> {isSolved && text.next(Math.floor(minutes / 60), minutes % 60)}
    </p>
  );
}
