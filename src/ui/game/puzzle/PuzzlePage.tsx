import { useEffect, type ReactNode } from 'react';
import { dayOf, isoDate, readIsoDate, type Day } from '../../../domain/calendar.ts';
import { FIRST_PUZZLE_DAY } from '../../../domain/game/daily.ts';
import { LIST_LANGUAGES } from '../../../domain/language.ts';
import type { OwnList } from '../../../domain/game/ownLists.ts';
import { progressId, type PuzzleChoice } from '../../../domain/game/puzzle/progress.ts';
import { fail, ok, type Result } from '../../../domain/result.ts';
import { builtInList } from '../../../domain/preferences.ts';
import { Loading } from '../../controls/Loading.tsx';
import { dailyPuzzleAddress, replaceAddress } from '../../routes.ts';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { NoGame } from '../NoGame.tsx';
import { useCabinet } from '../useCabinet.ts';
import { useNow } from '../useNow.ts';
import { PuzzleScreen } from './PuzzleScreen.tsx';

/** The puzzle that an address names: `en/2026-12-01`, `own/<list id>`, or today's for none. */
export function PuzzlePage({ code }: { code: string }): ReactNode {
  const { puzzle: text } = useMessages();
  const preferences = usePreferences();
  const today = dayOf(useNow());
  const todays = dailyPuzzleAddress(builtInList(preferences, useLanguage()), today);
  useCabinet();
  useEffect(() => (code === '' ? replaceAddress(todays) : undefined), [code, todays]);
  if (code === '') return <Loading />;

  const choice = choiceOf(code, preferences.lists, today);
  if (!choice.ok) return <NoGame title={text.noPuzzle} reason={text.missing[choice.problem]} />;
  return <PuzzleScreen key={progressId(choice.value)} choice={choice.value} />;
}

function choiceOf(
  code: string,
  lists: readonly OwnList[],
  today: Day,
): Result<PuzzleChoice, 'list' | 'address' | 'future'> {
  const [name, which = ''] = code.split('/');
  if (name === 'own') {
    const own = lists.find(({ id }) => String(id) === which);
    return own ? ok({ list: 'own', own }) : fail('list');
  }
  const list = LIST_LANGUAGES.find((each) => each === name);
  const day = readIsoDate(which) ?? 0;
  // A date such as 30 February is read as a day in March, and so does not come back the same.
  const isDate = day >= Math.min(FIRST_PUZZLE_DAY, today - 1) && isoDate(day) === which;
  if (!list || !isDate) return fail('address');
  // A friend further east may already be sharing tomorrow's.
  return day > today + 1 ? fail('future') : ok({ list, day });
}
