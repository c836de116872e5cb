import { changesOf, type Change, type Deed, type Entry } from '../../../domain/scores/entries.ts';
import { beats, type Rule } from '../../../domain/scores/rules.ts';
import type { Messages } from '../../../i18n/messages.ts';
import type { Line } from '../../../domain/scores/views/history.ts';
import { boardName, valueText } from '../wording.ts';

/** What an entry did, in a line. */
export function describeLine(line: Line, words: Messages): string {
  const { entry, about, score } = line;
  const text = words.scores.history;
  const isReversal = entry.kind === 'take-back' || entry.kind === 'put-back';
  const wrap = (what: string): string => (isReversal ? text[entry.kind](what) : what);
  // What the desk saw when a score was entered is no longer true once it has been corrected.
  if (score && (score.isCorrected || (isReversal && entry.row))) {
    return wrap(
      text.firstScore(score.name, valueText(score.isTime ? 'fastest' : 'best', score.value, words)),
    );
  }
  return wrap(describeEntry(about ?? entry, line, words));
}

export function whereAndWhen({ entry, boards, score }: Line, words: Messages): string {
  const { scores, format } = words;
  const where =
    boards.length > 3
      ? scores.history.boards(boards.length)
      : format.list(boards.map((board) => boardName(board, words)));
  return [
    where,
    format.dateTime(entry.at),
    entry.phone === entry.device && scores.history.trusted,
    entry.late && scores.history.late,
    score?.isCorrected && scores.history.corrected,
    score?.isSuperseded && scores.history.superseded,
  ]
    .filter(Boolean)
    .join(' · ');
}

function describeEntry(entry: Entry, line: Line, words: Messages): string {
  const text = words.scores.history;
  if (entry.kind === 'note') return describeDeed(entry.deed, 'total', words);
  const changes = changesOf(entry);
  const [first] = changes;
  const cause = entry.kind === 'batch' ? entry.cause : undefined;

  if (cause === 'game' && first?.kind === 'score') {
    return text.game(line.names[first.player] ?? first.name, first.value);
  }
  if (cause === 'set-up') {
    return text.setUp(changes.filter(({ kind }) => kind === 'new-board').length);
  }
  if (cause === 'import' || cause === 'race' || cause === 'brought-in') {
    return text[cause](changes.reduce((sum, each) => sum + ('count' in each ? each.count : 0), 0));
  }
  const deeds = changes.filter(({ kind }) => kind === 'deed');
  return (deeds.length > 0 ? deeds : changes)
    .map((change) => describeChange(change, line, words))
    .join(' · ');
}

function describeChange(change: Change, { boards, names }: Line, words: Messages): string {
  const text = words.scores.history;
  const onBoard =
    boards.find(({ id }) => 'board' in change && id === change.board)?.rule ?? 'total';
  // A board's rule can change once its scores are taken back, and their points must not be shown as times.
  const wasPoints = change.kind === 'score' && onBoard === 'fastest';
  const rule = 'isTime' in change && change.isTime ? 'fastest' : wasPoints ? 'best' : onBoard;
  const show = (value: number): string => valueText(rule, value, words);

  switch (change.kind) {
    case 'score':
      return describeScore({ ...change, name: names[change.player] ?? change.name }, rule, words);
    case 'total':
      return text.setTotal(
        names[change.player] ?? change.name,
        show(change.was),
        show(change.value),
      );
    case 'correct': {
      const { from, was, value = was, to } = change;
      return to
        ? text.giveScore(from, show(was), to.name, show(value))
        : text.correct(from, show(was), show(value));
    }
    case 'remove-scores':
      return text.remove(change.name, show(change.was));
    case 'rename-player':
      return text.rename(change.from, change.to);
    case 'merge-players':
      return text.merge(change.from, change.to);
    case 'ban':
      return text.ban(change.name);
    case 'deed':
      return describeDeed(change.deed, rule, words);
    case 'bonus':
    case 'new-monday':
      return text[change.kind](change.players);
    case 'scores':
    case 'totals':
    case 'clear':
      return text.import('count' in change ? change.count : 0);
    case 'new-board':
      return text.newBoard(change.name);
    case 'move-board':
      return text.moveBoard(change.place + 1);
    case 'board-settings':
      if (change.hidden !== undefined) return change.hidden ? text.hideBoard : text.showBoard;
      if (change.rule) return text.boardRule(words.scores.rules[change.rule]);
      return text.renameBoard(change.name ?? '');
    case 'new-league':
      return text.newLeague(change.name);
    case 'crown':
      return text.crown(change.name);
    case 'league-settings':
      if (change.hidden === undefined) return text.editLeague(change.from ?? '');
      return (change.hidden ? text.hideLeague : text.showLeague)(change.from ?? '');
    case 'hall-settings':
      if (change.damageSeen) return text.damageSeen;
      if (change.note !== undefined) return text.note;
      if (change.trustsRegulars !== undefined) return text.trust(change.trustsRegulars);
      if (change.timeZone) return text.timeZone(change.timeZone);
      return change.name ? text.hallName(change.name) : text.noHallName;
  }
}

function describeScore(
  { name, value, was, playedOn }: Change & { kind: 'score' },
  rule: Rule,
  words: Messages,
): string {
  const text = words.scores.history;
  const show = (number: number): string => valueText(rule, number, words);
  const total = (was ?? 0) + value;
  if (playedOn === null) return text.setTotal(name, show(was ?? 0), show(total));
  if (rule === 'total') return text.points(name, value, total);
  if (was === undefined) return text.firstScore(name, show(value));
  return beats(rule, value, was)
    ? text.newBest(name, show(value))
    : text.bestStands(name, show(value), show(was));
}

/** Describes a change that an earlier version made. */
function describeDeed(deed: Deed, rule: Rule, words: Messages): string {
  const text = words.scores.history;
  const show = (value: number): string => valueText(rule, value, words);
  switch (deed.kind) {
    case 'enter':
      return text.points(deed.name, deed.points, deed.score);
    case 'game':
      return text.game(deed.name, deed.points);
    case 'replace':
      return text.replace(deed.name, show(deed.was), show(deed.score));
    case 'remove':
      return text.remove(deed.name, show(deed.score));
    case 'rename':
    case 'merge':
      return text[deed.kind](deed.from, deed.name);
    default:
      return text[deed.kind](deed.players);
  }
}
