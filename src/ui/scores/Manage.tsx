import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/presses.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { FilesCard } from '../spreadsheets/FilesCard.tsx';
import { useChanges, useView } from '../useView.ts';
import type { BoardProps } from './boardProps.ts';
import styles from './Desk.module.css';
import { RuleChoice } from './NewBoardDialog.tsx';
import { NameForm } from './NameForm.tsx';

/** One board's settings and files, which are used too seldom to stand at the desk. */
export default function Manage({ hall, board }: BoardProps): ReactNode {
  const { scores } = useMessages();
  return (
    <section key={board.id} className={styles.manage} aria-label={scores.manage}>
      {board.kind !== 'past-monday' && <BoardCard board={board} />}
      <FilesCard hall={hall} board={board} />
    </section>
  );
}

function BoardCard({ board }: Pick<BoardProps, 'board'>): ReactNode {
  const words = useMessages();
  const text = words.manage.board;
  const { problem, send } = useChanges();
  const isEmpty = useView({ view: 'standings', board: board.id, limit: 1 }).value?.players === 0;
  const leagues = useView({ view: 'leagues-on-board', board: board.id }).value ?? [];
  const settings = { kind: 'board-settings', board: board.id } as const;

  return (
    <Card title={text.title}>
      {board.kind === 'named' && (
        <NameForm
          label={text.name}
          action={text.rename}
          saved={board.name}
          onSave={(name) => send({ ...settings, name })}
        />
      )}
      {board.kind === 'named' && isEmpty ? (
        <RuleChoice rule={board.rule} onChange={(rule) => void send({ ...settings, rule })} />
      ) : (
        <p className="muted">
          <b>{words.scores.rules[board.rule]}.</b> {words.scores.ruleNotes[board.rule]}
        </p>
      )}
      <Button
        icon={board.hidden ? 'screen' : 'hidden'}
        changesOnPress
        onClick={firstClickOnly(() => void send({ ...settings, hidden: !board.hidden }))}
      >
        {board.hidden ? text.show : text.hide}
      </Button>
      {leagues.length > 0 && (
        <p className="muted">{text.hidesLeagues(words.format.list([...new Set(leagues)]))}</p>
      )}
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}
