import type { ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/presses.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { useChanges, useView } from '../../useView.ts';
import type { BoardProps } from '../boardProps.ts';
import { RuleChoice } from '../NewBoardDialog.tsx';
import { NameForm } from './NameForm.tsx';

export function BoardCard({ board }: Pick<BoardProps, 'board'>): ReactNode {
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
