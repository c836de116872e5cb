import { useEffect, useState, type ReactNode } from 'react';
import { dayOf, firstOfMonth, isoDate, type Day } from '../../domain/calendar.ts';
import { FIRST_PUZZLE_DAY } from '../../domain/game/daily.ts';
import { themeOf } from '../../domain/game/puzzle/deal.ts';
import { progressIn, PUZZLES_FORMAT } from '../../domain/game/puzzle/progress.ts';
import { riddleOf, type RiddleSet } from '../../domain/game/puzzle/riddles.ts';
import { puzzleId } from '../../domain/game/results.ts';
import type { ListLanguage } from '../../domain/language.ts';
import { riddlesFor } from '../../words/lists.ts';
import { IconButton } from '../controls/Button.tsx';
import { dailyPuzzleAddress } from '../routes.ts';
import { useLanguage, useMessages, useServices } from '../services.ts';
import styles from './Archive.module.css';
import { Stars } from './Stars.tsx';
import { useNow } from './useNow.ts';
import { useResults } from './useResults.ts';

/** A word list's daily puzzles with their riddles and stars, a month at a time. `onPick` is called when a link is followed. */
export function Archive({ list, onPick }: { list: ListLanguage; onPick: () => void }): ReactNode {
  const { format, statistics: text } = useMessages();
  const today = dayOf(useNow());
  const [month, setMonth] = useState(firstOfMonth(today));
  const { results } = useResults();
  const titleOf = usePuzzleTitles(list);
  const last = Math.min(today, firstOfMonth(month, 1) - 1);
  const days = Array.from(
    { length: last - Math.max(month, FIRST_PUZZLE_DAY) + 1 },
    (_, back) => last - back,
  );
  const name = new Date(isoDate(month)).toLocaleDateString(useLanguage(), {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });

  function turn(by: number, icon: 'back' | 'forward', label: string): ReactNode {
    const next = firstOfMonth(month, by);
    const isOpen = next >= FIRST_PUZZLE_DAY && next <= today;
    // It is not disabled outright, since it would then lose the focus at the last month.
    const onClick = (): void => setMonth(isOpen ? next : month);
    return <IconButton icon={icon} label={label} aria-disabled={!isOpen} onClick={onClick} />;
  }

  return (
    <>
      <div className={styles.month}>
        {turn(-1, 'back', text.monthBefore)}
        <b aria-live="polite">{name}</b>
        {turn(1, 'forward', text.monthAfter)}
      </div>
      <ul className={styles.days} aria-label={name}>
        {days.map((day) => {
          const result = results.find(({ id }) => id === puzzleId(list, day));
          return (
            <li key={day}>
              <a
                href={dailyPuzzleAddress(list, day)}
                aria-current={day === today && 'date'}
                onClick={onPick}
              >
                <b>{format.number(day - month + 1)}</b> <span>{titleOf(day)}</span>{' '}
                {result && <Stars hints={result.hints} />}
              </a>
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** Gives a day's riddle, or its theme if it has that instead. A riddle is missing until the list's puzzles have been fetched. */
export function usePuzzleTitles(list: ListLanguage): (day: Day) => ReactNode {
  const { themes } = useMessages().gameOptions;
  const saved = useServices().localStore.getState().load(PUZZLES_FORMAT) ?? [];
  const [fetched, setFetched] = useState<Partial<Record<ListLanguage, readonly RiddleSet[]>>>({});
  useEffect(() => {
    riddlesFor(list).then(
      (sets) => setFetched((known) => ({ ...known, [list]: sets })),
      () => {},
    );
  }, [list]);

  return (day) => {
    if (progressIn(saved, { list, day }).kind === 'theme') return themes[themeOf(day)];
    return <span lang={list}>{riddleOf(fetched[list] ?? [], day)?.text}</span>;
  };
}
