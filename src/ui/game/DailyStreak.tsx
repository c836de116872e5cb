import type { ReactNode } from 'react';
import { dayOf } from '../../domain/calendar.ts';
import { dailyStreak } from '../../domain/game/results.ts';
import { useMessages, useServices } from '../services.ts';
import { useResults } from './useResults.ts';

export default function DailyStreak(): ReactNode {
  const { game: text } = useMessages();
  const { clock } = useServices().platform;
  const { answer } = useResults();
  return answer?.ok && <b>{text.streak(dailyStreak(answer.value, dayOf(clock.now())))}</b>;
}
