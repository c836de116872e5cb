import { useState, type ReactNode } from 'react';
import { dayOf, firstOfMonth, isoDate, weeksOf, type Day } from '../../../domain/calendar.ts';
import { FIRST_PUZZLE_DAY } from '../../../domain/game/daily.ts';
import { isPuzzle } from '../../../domain/game/modes.ts';
import type { Results } from '../../../domain/game/results.ts';
import { builtInList } from '../../../domain/preferences.ts';
import { IconButton } from '../../controls/Button.tsx';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { dailyPuzzleAddress } from '../../routes.ts';
import { useNow } from '../useNow.ts';
import styles from './Calendar.module.css';

interface Props {
  readonly results: Results;
  /** Called when a day's link is followed. */
  readonly onPick: () => void;
}

/** Which dailies were played, a month at a time. Each day is a link to its puzzle. */
export function Calendar({ results, onPick }: Props): ReactNode {
  const { statistics: text } = useMessages();
  const language = useLanguage();
  const today = dayOf(useNow());
  const [month, setMonth] = useState(firstOfMonth(today));
  const dailies = results.filter((result) => result.mode === 'daily' || isPuzzle(result));
  const earliest = dailies.reduce((first, { day }) => Math.min(first, day), FIRST_PUZZLE_DAY);
  const weeks = weeksOf(month);
  const named = (day: Day, options: Intl.DateTimeFormatOptions): string =>
    new Date(isoDate(day)).toLocaleDateString(language, { ...options, timeZone: 'UTC' });
  const title = named(month, { month: 'long', year: 'numeric' });

  function turn(by: number, icon: 'back' | 'forward', label: string): ReactNode {
    const next = firstOfMonth(month, by);
    const isOpen = next >= firstOfMonth(earliest) && next <= today;
    // It is not disabled outright, since it would then lose the focus at the last month.
    const onClick = (): void => setMonth(isOpen ? next : month);
    return <IconButton icon={icon} label={label} aria-disabled={!isOpen} onClick={onClick} />;
  }

  return (
    <div className={styles.calendar}>
      <div className={styles.month}>
        {turn(-1, 'back', text.monthBefore)}
        <b aria-live="polite">{title}</b>
        {turn(1, 'forward', text.monthAfter)}
      </div>
      <table aria-label={title}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                {named(day, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>
                  {firstOfMonth(day) === month && (
                    <CalendarDay day={day} today={today} results={dailies} onPick={onPick} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.key} aria-hidden>
        <span>
          <i className={styles.puzzle} /> {text.puzzleSolved}
        </span>
        <span>
          <i className={styles.timed} /> {text.timedPlayed}
        </span>
      </p>
    </div>
  );
}

function CalendarDay({ day, today, results, onPick }: Props & { day: Day; today: Day }): ReactNode {
  const { format, statistics: text } = useMessages();
  const list = builtInList(usePreferences(), useLanguage());
  const played = results.filter((result) => result.day === day);
  const face = (
    <>
      {format.number(day - firstOfMonth(day) + 1)}
      <span className={styles.marks}>
        {played.some(isPuzzle) && (
          <i className={styles.puzzle} role="img" aria-label={text.puzzleSolved} />
        )}
        {played.some(({ mode }) => mode === 'daily') && (
          <i className={styles.timed} role="img" aria-label={text.timedPlayed} />
        )}
      </span>
    </>
  );
  if (day < FIRST_PUZZLE_DAY || day > today) return <span className={styles.day}>{face}</span>;
  return (
    <a
      href={dailyPuzzleAddress(list, day)}
      className={styles.day}
      aria-current={day === today && 'date'}
      onClick={onPick}
    >
      {face}
    </a>
  );
}
