import { fail, ok } from '../domain/result.ts';
import { findBoard, withoutHidden } from '../domain/scores/hall.ts';
import { findPlayer } from '../domain/scores/names.ts';
import { rank } from '../domain/scores/ranking.ts';
import type { Rule } from '../domain/scores/rules.ts';
import { toColumns } from '../domain/scores/schemas.ts';
import type { Standings } from '../domain/scores/standings.ts';
import { TAGS } from './head.ts';
import { historyPage, lineOf, receiptOf, undoView } from './history.ts';
import type { View } from './keeper.ts';
import type { Outcome } from './outcome.ts';
import type { Answer, Answers, Query, QueryOf, Role, StandingsPage } from './view.ts';
import type { Snapshot } from './snapshot.ts';

const MOST_SUGGESTIONS = 8;

export interface Viewer {
  readonly role: Role;
  /** Whose changes Undo takes back. In a browser's own hall there is none, and it takes any. */
  readonly device?: string;
}

export function viewOf<Q extends Query>(query: Q, viewer: Viewer): View<Answer<Q>> {
  return {
    revision: (ledger) => revisionOf(ledger, query),
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each view has its own branch
    answer: (ledger) => answer(ledger, query, viewer) as Promise<Outcome<Answer<Q>>>,
  };
}

async function answer(
  ledger: Snapshot,
  query: Query,
  { role, device }: Viewer,
): Promise<Outcome<Answers[Query['view']]>> {
  const hall = role === 'guest' ? withoutHidden(ledger.hall) : ledger.hall;

  if (query.view === 'hall') return ok({ ...hall, today: ledger.today, role });
  if (query.view === 'undo') return ok(await undoView(ledger, device));
  if (query.view === 'history') return ok(await historyPage(ledger, query));
  if (query.view === 'revision') return ok(revisionOf(ledger, query));
  if (query.view === 'receipt') return ok(await receiptOf(ledger, query.id));
  if (query.view === 'entry') {
    const entry = await ledger.line(query.id);
    return ok(entry ? await lineOf(ledger, entry) : null);
  }

  const board = findBoard(hall, query.board);
  if (!board) return fail('board-gone');
  if (query.view === 'standings') {
    const standings = await ledger.standings(board, query.period);
    // An Undo or a Redo brings an older change to the fore, which is no news.
    const { changed, voided } = ledger.head;
    const isNews = changed[TAGS.board(board.id)] !== voided[TAGS.board(board.id)];
    return ok(pageOf(isNews ? standings : { ...standings, latest: null }, board.rule, query));
  }
  const { scores } = await ledger.standings(board);
  if (query.view === 'players') return ok(toColumns(scores));

  const name = findPlayer(scores, query.name) ?? '';
  const value = scores.get(name);
  const { rows } = rank(scores, board.rule, { search: query.name, limit: MOST_SUGGESTIONS });
  return ok({
    known: value === undefined ? null : { name, value },
    similar: rows.map((row) => row.name),
  });
}

function revisionOf({ head, today }: Snapshot, query: Query): string {
  const { epoch, changed, length } = head;
  const board = 'board' in query && query.view !== 'history' && query.board;
  const news = board ? changed[TAGS.board(board)] : query.view !== 'hall' && length;
  return `${epoch} ${today} ${changed[TAGS.hall]} ${news}`;
}

function pageOf(
  standings: Readonly<Standings>,
  rule: Rule,
  query: QueryOf<'standings'>,
): StandingsPage {
  const { scores, latest, firstDay, bonusAt } = standings;
  const { offset = 0, limit } = query;
  const { rows, matches } = rank(scores, rule, query);
  if (rows.length === 0 && offset > 0) {
    const lastPage = Math.max(0, Math.ceil(matches / limit) - 1);
    return pageOf(standings, rule, { ...query, offset: lastPage * limit });
  }
  // Only a name that is on the page, so that a guest never hears of a removed one.
  const shown = rows.some(({ name }) => name === latest?.name) ? latest : null;
  return { rows, matches, offset, players: scores.size, firstDay, bonusAt, latest: shown };
}
