import type { ReactNode } from 'react';
import { dayOf } from '../../../domain/calendar.ts';
import { puzzleNumber } from '../../../domain/game/daily.ts';
import { puzzleId } from '../../../domain/game/results.ts';
import { builtInList } from '../../../domain/preferences.ts';
import { Card } from '../../controls/Layout.tsx';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { usePuzzleTitles } from '../Archive.tsx';
import { Stars } from '../Stars.tsx';
import { Streak } from '../Streak.tsx';
import { TodaysPuzzle } from '../TodaysPuzzle.tsx';
import { useNow } from '../useNow.ts';
import { useResults } from '../useResults.ts';
import styles from './StartScreen.module.css';

/** Today's puzzle with its riddle, and how it went. */
export function DailyCard(): ReactNode {
  const { game, format } = useMessages();
  const list = builtInList(usePreferences(), useLanguage());
  const titleOf = usePuzzleTitles(list);
  const today = dayOf(useNow());
  const solved = useResults().results.find(({ id }) => id === puzzleId(list, today));

  return (
    <Card>
      <div className={styles.heading}>
        <h2>{game.daily.numbered(puzzleNumber(today))}</h2>
        <p className="muted">
          {format.day(today)} · {game.lists[list]}
        </p>
      </div>
      <p className={styles.riddle}>
        {titleOf(today)} {solved && <Stars hints={solved.hints} />}
      </p>
      <TodaysPuzzle />
      <Streak isSolved={solved !== undefined} />
    </Card>
  );
}
