import type { ReactNode } from 'react';
import { dayOf } from '../../../domain/calendar.ts';
import { minutesToNextDaily, puzzleNumber } from '../../../domain/game/daily.ts';
import { dailyStreaks, puzzleId } from '../../../domain/game/results.ts';
import { builtInList } from '../../../domain/preferences.ts';
import { Card } from '../../controls/Layout.tsx';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { Stars, usePuzzleTitles } from '../Archive.tsx';
import { TodaysPuzzle } from '../TodaysPuzzle.tsx';
import { useNow } from '../useNow.ts';
import { useResults } from '../useResults.ts';
import styles from './StartScreen.module.css';

/** Today's puzzle with its riddle, and how it went. */
export function DailyCard(): ReactNode {
  const { game, format } = useMessages();
  const text = game.daily;
  const list = builtInList(usePreferences(), useLanguage());
  const titleOf = usePuzzleTitles(list);
  const { answer, results } = useResults();
  const now = useNow();
  const today = dayOf(now);
  const solved = results.find(({ id }) => id === puzzleId(list, today));
  const { current, longest } = dailyStreaks(results, today);
  const streak = longest > 0 ? text.streaks(current, longest) : text.noStreak;
  const minutes = minutesToNextDaily(now);

  return (
    <Card>
      <div className={styles.heading}>
        <h2>{text.numbered(puzzleNumber(today))}</h2>
        <p className="muted">
          {format.day(today)} · {game.lists[list]}
        </p>
      </div>
      <p className={styles.riddle}>
        {titleOf(today)} {solved && <Stars hints={solved.hints} />}
      </p>
      <TodaysPuzzle />
      <p className="muted">
        {/* A space holds the line open until the streak is known. */}
        {answer?.ok ? streak : '\u00A0'}
        <br /> {solved && text.next(Math.floor(minutes / 60), minutes % 60)}
      </p>
    </Card>
  );
}
