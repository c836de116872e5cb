import { useState, type ReactNode } from 'react';
import { readName } from '../../../domain/scores/names.ts';
import { addressOf, boardAt } from '../../../domain/scores/settings.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import type { Line } from '../../../domain/scores/views/history.ts';
import { Field, Select } from '../../controls/Field.tsx';
import { HallNotice, NeedsServer } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { historyAddress, replaceAddress, scoresAddress } from '../../routes.ts';
import { useIsShared, useMessages } from '../../services.ts';
import { useChanges, useView } from '../../useView.ts';
import { NewerOlder } from '../Pager.tsx';
import { ReverseButton } from '../ReverseButton.tsx';
import { useDebounced } from '../useDebounced.ts';
import { boardName } from '../wording.ts';
import { describeLine, whereAndWhen } from './describe.ts';

/** The filters lie in the address, so that Back and a reload keep them. */
export function HistoryPage({ hall, query }: { hall: HallView; query: string }): ReactNode {
  const words = useMessages();
  const text = words.scores.history;
  const filters = new URLSearchParams(query);
  const [address, typed] = [filters.get('board') ?? '', filters.get('player') ?? ''];
  const current = boardAt(hall, address);
  const pastMonday = useView(
    address && !current ? { view: 'board', board: address } : undefined,
  ).value;
  const board = current ?? pastMonday ?? undefined;
  const name = readName(useDebounced(typed));
  const player = name.ok ? name.value : undefined;
  const boards = [...hall.boards, ...(pastMonday ? [pastMonday] : [])].map(
    (each) => [addressOf(each), boardName(each, words)] as const,
  );

  return (
    <>
      <PageHeading title={text.title} back={scoresAddress(board && addressOf(board))} />
      <Card>
        <Pair>
          <Select
            label={text.board}
            value={board ? addressOf(board) : ''}
            options={[['', text.everyBoard], ...boards]}
            onChange={(chosen) => replaceAddress(historyAddress(chosen, typed))}
          />
          <Field
            label={text.player}
            value={typed}
            onChange={({ target }) => replaceAddress(historyAddress(address, target.value))}
          />
        </Pair>
        <NeedsServer>
          <Lines key={`${board?.id} ${player}`} board={board?.id} player={player} />
        </NeedsServer>
      </Card>
    </>
  );
}

function Lines({ board, player }: { board?: string; player?: string }): ReactNode {
  const text = useMessages().scores.history;
  const [starts, setStarts] = useState<readonly number[]>([]);
  const before = starts.at(-1);
  const { value, latest, problem } = useView({ view: 'history', board, player, before });
  const devices = useView(useIsShared() ? { view: 'device-names' } : undefined).value;
  const changes = useChanges();
  if (problem === 'not-allowed') return <HallNotice problem={problem} />;
  if (!latest) return !problem && <Loading />;

  return (
    <>
      {changes.problem && <HallNotice problem={changes.problem} />}
      {latest.lines.length === 0 && (
        <p className="muted">{player ? text.nothingFor(player) : text.nothing}</p>
      )}
      <ItemList label={text.title}>
        {latest.lines.map((line) => (
          <HistoryLine
            key={line.entry.id}
            line={line}
            device={devices?.find(({ id }) => id === line.entry.device)?.name}
            onReverse={(kind) => void changes.send({ kind, entry: line.entry.id })}
          />
        ))}
      </ItemList>
      <NewerOlder starts={starts} next={value?.next} onTurn={setStarts} />
    </>
  );
}

interface HistoryLineProps {
  readonly line: Line;
  /** The name of the device that made the change. */
  readonly device: string | undefined;
  readonly onReverse: (kind: 'take-back' | 'put-back') => void;
}

function HistoryLine({ line, device, onReverse }: HistoryLineProps): ReactNode {
  const words = useMessages();
  const text = words.scores.history;
  const { about, undoneAt, fixed } = line;
  const what = describeLine(line, words);
  const isUndone = undoneAt !== null;

  return (
    <Item
      title={isUndone ? <s>{what}</s> : what}
      note={
        <>
          {whereAndWhen(line, words)}
          {device && <bdi translate="no"> · {device}</bdi>}
          {isUndone && <strong> · {text.undone(undoneAt)}</strong>}
          {fixed && (!isUndone || fixed === 'removed') && ` · ${text.fixed[fixed]}`}
        </>
      }
    >
      {/* A take-back is reversed on the line of the change that it is about. */}
      {!fixed && !about && (
        <ReverseButton
          stands={!isUndone}
          label={(action) => `${action}: ${what}`}
          onReverse={onReverse}
        />
      )}
    </Item>
  );
}
