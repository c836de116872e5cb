import type { Day } from '../../../domain/calendar.ts';
import type { Messages } from '../../../i18n/messages.ts';
import type { LeagueSummary } from '../../../domain/leagues/views.ts';

/** How far a league has got, in a few words. */
export function progressText(
  { league: { days }, status }: LeagueSummary,
  today: Day,
  { leagues: text, format }: Messages,
): string {
  switch (status) {
    case 'upcoming':
      return text.begins(format.day(days.first));
    case 'running':
      return today >= days.last ? text.lastDayToday : text.daysLeft(days.last - today + 1);
    case 'closing':
      return text.closing;
    case 'finished':
      return text.ended(format.day(days.last));
  }
}
