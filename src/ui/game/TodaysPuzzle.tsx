import type { ComponentProps, ReactNode } from 'react';
import { dayOf } from '../../domain/calendar.ts';
import { builtInList } from '../../domain/preferences.ts';
import { Button } from '../controls/Button.tsx';
import { useLanguage, useMessages, usePreferences, useServices } from '../services.ts';
import { dailyPuzzleAddress } from '../routes.ts';

/** The button that opens today's puzzle. It leaves a paused or finished game as it is. */
export function TodaysPuzzle(props: ComponentProps<typeof Button>): ReactNode {
  const { game: text } = useMessages();
  const { clock } = useServices().platform;
  const list = builtInList(usePreferences(), useLanguage());
  const open = (): void => location.assign(dailyPuzzleAddress(list, dayOf(clock.now())));
  return (
    <Button onClick={open} {...props}>
      {text.daily.puzzle}
    </Button>
  );
}
