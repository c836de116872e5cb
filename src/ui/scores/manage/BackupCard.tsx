import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Backup } from '../../../domain/backup.ts';
import { hallOf } from '../../../domain/scores/readLedger.ts';
import { createBackupStore, type Report } from '../../../state/backup/backup.ts';
import { hasUnfinishedGame } from '../../../state/game/game.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { FileButton } from '../../controls/FileButton.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { Progress } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useIsShared, useMessages, useServices } from '../../services.ts';

export function BackupCard(): ReactNode {
  const { shell, manage } = useMessages('manage');
  const text = manage.backup;
  const { feature, game } = useServices();
  const isShared = useIsShared();
  const { lastAt, isPersistent, picked, report, open, backUp, pick, cancel, restore } = useStore(
    feature(createBackupStore),
  );
  const hasGame = useStore(game, hasUnfinishedGame);
  useEffect(() => open(), [open]);

  return (
    <Card title={text.title}>
      <p className="muted">
        <b>{lastAt === undefined ? text.never : text.last(lastAt)}</b>{' '}
        {isShared ? text.onServer : isPersistent ? text.persistent : text.erasable}
      </p>
      <Pair>
        <Button icon="download" onClick={() => void backUp()}>
          {text.make}
        </Button>
        <FileButton label={text.restore} accept=".json" onPick={(file) => void pick(file)} />
      </Pair>
      {report && <Outcome report={report} />}
      {picked && (
        <Dialog title={text.confirmTitle} onClose={cancel}>
          <Contents backup={picked} />
          <Notice tone="info">
            {picked.parts ? text.warning : text.hallWarning}{' '}
            {picked.parts && hasGame && text.gameWarning}
          </Notice>
          <Pair>
            <Button onClick={cancel}>{shell.cancel}</Button>
            <Button icon="download" onClick={() => void backUp()}>
              {text.backUpFirst}
            </Button>
          </Pair>
          <Button look="primary" onClick={() => void restore()}>
            {text.confirm}
          </Button>
        </Dialog>
      )}
    </Card>
  );
}

function Outcome({ report }: { report: Report }): ReactNode {
  const text = useMessages('manage').manage.backup;
  switch (report.kind) {
    case 'working':
      return <Progress label={text.working} />;
    case 'refused':
      return <Notice tone="bad">{text.problems[report.problem]}</Notice>;
    case 'failed':
      return <HallNotice problem={report.problem} />;
    default:
      return (
        <Notice tone={report.isWhole ? 'good' : 'info'}>
          {text[report.kind][report.isWhole ? 'whole' : 'partial']}
        </Notice>
      );
  }
}

function Contents({ backup: { madeAt, entries } }: { backup: Backup }): ReactNode {
  const text = useMessages('manage').manage.backup;
  const boards = useMemo(() => hallOf(entries).boards.length, [entries]);
  return <p>{text.contents(madeAt, boards, entries.length)}</p>;
}
