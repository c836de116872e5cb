import type { Deed, HistoryEntry } from '../../domain/scores/hall.ts';
import type { Messages } from '../../i18n/messages.ts';

export function describeDeed(
  deed: Deed,
  { scores: { history: text } }: Messages<'scores'>,
): string {
  switch (deed.kind) {
    case 'enter':
      return text.enter(deed.name, deed.points, deed.score);
    case 'game':
      return text.game(deed.name, deed.points);
    case 'replace':
      return text.replace(deed.name, deed.was, deed.score);
    case 'remove':
      return text.remove(deed.name, deed.score);
    case 'rename':
    case 'merge':
      return text[deed.kind](deed.from, deed.name);
    case 'bonus':
    case 'new-monday':
    case 'import':
      return text[deed.kind](deed.players);
  }
}

export function whereAndWhen(
  { boards, at }: HistoryEntry,
  { scores, format }: Messages<'scores'>,
): string {
  return `${format.list(boards.map((board) => scores.boards[board]))} · ${format.dateTime(at)}`;
}
