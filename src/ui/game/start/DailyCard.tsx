import type { ReactNode } from 'react';
import { dayOf } from '../../../domain/calendar.ts';
import { minutesToNextDaily } from '../../../domain/game/daily.ts';
import { dailyResult, dailyStreaks } from '../../../domain/game/results.ts';
import { dailySource } from '../../../domain/preferences.ts';
import { Button } from '../../controls/Button.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { useGameActions } from '../useGame.ts';
import { useNow } from '../useNow.ts';
import { useResults } from '../useResults.ts';
import styles from './DailyCard.module.css';

/** Today's daily in one press, or how it went. */
export function DailyCard(): ReactNode {
  const { game: text, format } = useMessages();
  const source = dailySource(usePreferences(), useLanguage());
  const { start } = useGameActions();
  const { results } = useResults();
  const now = useNow();
  const today = dayOf(now);
  const result = dailyResult(results, today, source.list);
  const { current, longest } = dailyStreaks(results, today);
  const minutes = minutesToNextDaily(now);

  return (
    <Card>
      <div className={styles.heading}>
        <h2>{text.daily.title}</h2>
        <p className="muted">
          {format.day(today)} · {text.lists[source.list]}
        </p>
      </div>
      {result ? (
        <p className={styles.result}>
          <b>{text.words(result.words)}</b>
          <span className="muted">{text.daily.next(Math.floor(minutes / 60), minutes % 60)}</span>
        </p>
      ) : (
        <Button icon="play" onClick={() => void start({ kind: 'daily' }, source)}>
          {text.daily.play}
        </Button>
      )}
      <p className="muted">
        {longest > 0 ? text.daily.streaks(current, longest) : text.daily.noStreak}
      </p>
    </Card>
  );
}
