import { boardsOf, changesOf, type Change, type Entry } from '../../../domain/scores/entries.ts';
import { findBoard, type Hall } from '../../../domain/scores/hall.ts';
import { beats, type Rule } from '../../../domain/scores/rules.ts';
import type { Deed } from '../../../domain/scores/version1/savedHall.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { boardName, valueText } from '../wording.ts';

type Words = Messages<'scores'>;

/** What an entry did, in a line. */
export function describeEntry(entry: Entry, hall: Hall, words: Words): string {
  const text = words.scores.history;
  if (entry.kind === 'note') return describeDeed(entry.deed, words);
  const changes = changesOf(entry);
  const [first] = changes;
  const cause = entry.kind === 'batch' ? entry.cause : undefined;

  if (cause === 'game' && first?.kind === 'score') return text.game(first.name, first.value);
  if (cause === 'import' || cause === 'race' || cause === 'brought-in') {
    return text[cause](
      changes.reduce((sum, each) => sum + ('players' in each ? each.players : 0), 0),
    );
  }
  return changes.map((change) => describeChange(change, hall, words)).join(' · ');
}

export function whereAndWhen(entry: Entry, hall: Hall, words: Words): string {
  const { scores, format } = words;
  const boards = boardsOf(entry).flatMap((id) => findBoard(hall, id) ?? []);
  const where =
    boards.length > 3
      ? scores.history.boards(boards.length)
      : format.list(boards.map((board) => boardName(board, words)));
  return [where, format.dateTime(entry.at), entry.late && scores.history.late]
    .filter(Boolean)
    .join(' · ');
}

function describeChange(change: Change, hall: Hall, words: Words): string {
  const text = words.scores.history;
  const rule = ('board' in change && findBoard(hall, change.board)?.rule) || 'total';
  const show = (value: number): string => valueText(rule, value, words);

  switch (change.kind) {
    case 'score':
      return describeScore(change, rule, words);
    case 'replace':
      return text.replace(change.name, show(change.was), show(change.value));
    case 'remove':
      return text.remove(change.name, show(change.was));
    case 'rename':
    case 'merge':
      return text[change.kind](change.name, change.to);
    case 'bonus':
    case 'new-monday':
      return text[change.kind](change.players);
    case 'rows':
      return text.import(change.players);
    case 'new-board':
      return text.newBoard(change.name);
    case 'move-board':
      return text.moveBoard(change.place + 1);
    case 'board-settings':
      if (change.hidden !== undefined) return change.hidden ? text.hideBoard : text.showBoard;
      if (change.rule) return text.boardRule(words.scores.rules[change.rule]);
      return text.renameBoard(change.name ?? '');
    case 'hall-settings':
      if (change.timeZone) return text.timeZone(change.timeZone);
      return change.name ? text.hallName(change.name) : text.noHallName;
  }
}

function describeScore(
  { name, value, was }: { name: string; value: number; was?: number | undefined },
  rule: Rule,
  words: Words,
): string {
  const text = words.scores.history;
  if (rule === 'total') return text.points(name, value, (was ?? 0) + value);
  const shown = valueText(rule, value, words);
  if (was === undefined) return text.firstScore(name, shown);
  return beats(rule, value, was)
    ? text.newBest(name, shown)
    : text.bestStands(name, shown, valueText(rule, was, words));
}

/** A line that came over from version 1 as text only. */
function describeDeed(deed: Deed, { scores: { history: text }, format }: Words): string {
  switch (deed.kind) {
    case 'enter':
      return text.points(deed.name, deed.points, deed.score);
    case 'game':
      return text.game(deed.name, deed.points);
    case 'replace':
      return text.replace(deed.name, format.number(deed.was), format.number(deed.score));
    case 'remove':
      return text.remove(deed.name, format.number(deed.score));
    case 'rename':
    case 'merge':
      return text[deed.kind](deed.from, deed.name);
    default:
      return text[deed.kind](deed.players);
  }
}
