import type { ReactNode } from 'react';
import { dayOf } from '../../../domain/calendar.ts';
import { minutesToNextDaily, puzzleNumber } from '../../../domain/game/daily.ts';
import { medalFor } from '../../../domain/game/medals.ts';
import { dailyResult, dailyStreaks, puzzleId } from '../../../domain/game/results.ts';
import { builtInList } from '../../../domain/preferences.ts';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { MedalIcon } from '../MedalIcon.tsx';
import { TodaysPuzzle } from '../TodaysPuzzle.tsx';
import { useGameActions } from '../useGame.ts';
import { useNow } from '../useNow.ts';
import { useResults } from '../useResults.ts';
import styles from './StartScreen.module.css';

/** Today's two dailies, each in one press, and how they went. */
export function DailyCard(): ReactNode {
  const { game, format } = useMessages();
  const text = game.daily;
  const list = builtInList(usePreferences(), useLanguage());
  const { start, reopen } = useGameActions();
  const { answer, results } = useResults();
  const now = useNow();
  const today = dayOf(now);
  const isSolved = results.some(({ id }) => id === puzzleId(list, today));
  const timed = dailyResult(results, today, list);
  const medal = timed && medalFor(timed.words);
  const { current, longest } = dailyStreaks(results, today);
  const streak = longest > 0 ? text.streaks(current, longest) : text.noStreak;
  const minutes = minutesToNextDaily(now);

  return (
    <Card>
      <div className={styles.heading}>
        <h2>{text.title}</h2>
        <p className="muted">
          {format.day(today)} · {game.lists[list]}
        </p>
      </div>
      <div className={styles.offer}>
        <p>
          <b>{text.numbered(puzzleNumber(today))}</b>
          <span className="muted">
            {isSolved && <Icon name="check" />}
            {isSolved ? text.solved : text.puzzleNote}
          </span>
        </p>
        <TodaysPuzzle />
      </div>
      <div className={styles.offer}>
        <p>
          <b>{game.modes.daily}</b>
          <span className="muted">
            {medal && <MedalIcon medal={medal} />}
            {timed ? game.words(timed.words) : text.timedNote}
          </span>
        </p>
        {timed?.game && <Button onClick={() => void reopen(timed)}>{text.seeResult}</Button>}
        {!timed && (
          <Button onClick={() => void start({ kind: 'daily' }, { list, theme: 'all' })}>
            {text.play}
          </Button>
        )}
      </div>
      <p className="muted">
        {/* A space holds the line open until the streak is known. */}
        {answer?.ok ? streak : '\u00A0'}
        <br />
        {(timed || isSolved) && text.next(Math.floor(minutes / 60), minutes % 60)}
      </p>
    </Card>
  );
}
