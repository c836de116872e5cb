import { useState, type ReactNode } from 'react';
import { problemOf } from '../../domain/result.ts';
import { isMondayOverdue } from '../../domain/scores/periods.ts';
import type { StandingsPage } from '../../domain/scores/views/boards.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { firstClickOnly } from '../controls/presses.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import { useChanges, useView } from '../useView.ts';
import type { BoardProps } from './boardProps.ts';

export function MondayCard({ hall, board: { id: board } }: BoardProps): ReactNode {
  const text = useMessages().scores.monday;
  const { problem, send, dismiss } = useChanges();
  const [isAsking, setAsking] = useState(false);
  const bonusAt = useMonday(board)?.bonusAt;
  const past = (
    <LinkButton look="quiet" icon="history" href={ADDRESSES.mondays}>
      {text.past}
    </LinkButton>
  );
  if (hall.role === 'guest') return <p>{past}</p>;

  // The hall decides whether this is a second bonus, since another device may just have applied one.
  async function applyBonus(again: boolean): Promise<void> {
    const outcome = await send({ kind: 'bonus', board, again });
    if (!outcome || problemOf(outcome) !== 'bonus-repeated') return;
    dismiss();
    setAsking(true);
  }

  return (
    <Card title={text.title}>
      <p className="muted">{bonusAt ? text.lastApplied(bonusAt) : text.neverApplied}</p>
      <Pair>
        <Button look="primary" onClick={firstClickOnly(() => void applyBonus(false))}>
          {text.bonus}
        </Button>
        <Button onClick={firstClickOnly(() => void send({ kind: 'file-monday', board }))}>
          {text.startNew}
        </Button>
      </Pair>
      {problem && <HallNotice problem={problem} />}
      {isAsking && (
        <ConfirmDialog
          title={text.againTitle}
          action={text.again}
          onConfirm={() => void applyBonus(true)}
          onClose={() => setAsking(false)}
        >
          {text.againNote}
        </ConfirmDialog>
      )}
      {past}
    </Card>
  );
}

/** This reminder stands above the form, so that this week's scores do not land on last week's board unawares. */
export function OverdueMonday({ hall, board: { id: board } }: BoardProps): ReactNode {
  const text = useMessages().scores.monday;
  const { problem, send } = useChanges();
  const firstDay = useMonday(board)?.firstDay ?? null;
  if (firstDay === null || !isMondayOverdue(firstDay, hall.today)) return null;

  const file = (
    <Button look="primary" onClick={() => void send({ kind: 'file-monday', board })}>
      {text.file}
    </Button>
  );
  return (
    <>
      <Notice tone="info" actions={file}>
        {text.overdue(firstDay)}
      </Notice>
      {problem && <HallNotice problem={problem} />}
    </>
  );
}

function useMonday(board: string): StandingsPage | undefined {
  return useView({ view: 'standings', board, limit: 1 }).value;
}
