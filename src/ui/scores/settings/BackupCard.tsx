import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Backup } from '../../../domain/backup.ts';
import { countScores } from '../../../domain/scores/entries.ts';
import { loadHall } from '../../../domain/scores/hall.ts';
import { hasBoardIn } from '../../../domain/sharing/waiting.ts';
import { createBackupStore, type Report } from '../../../state/backup/backup.ts';
import { hasUnfinishedGame } from '../../../state/game/game.ts';
import { Button } from '../../controls/Button.tsx';
import { ConfirmDialog } from '../../controls/ConfirmDialog.tsx';
import { FileButton } from '../../controls/FileButton.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { Progress } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { ServerBackups } from '../../sharing/ServerBackups.tsx';
import { useIsShared, useMessages, useServices } from '../../services.ts';
import { useView } from '../../useView.ts';

export default function BackupCard(): ReactNode {
  const text = useMessages().manage.backup;
  const { feature } = useServices();
  const isShared = useIsShared();
  const { lastAt, isPersistent, picked, cannotCopy, report, open, backUp, pick, cancel, restore } =
    useStore(feature(createBackupStore));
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
      {isShared && <ServerBackups />}
      <UndoRestore />
      {report && <BackupReport report={report} />}
      {picked && (
        <ConfirmDialog
          title={text.confirmTitle}
          action={cannotCopy ? text.confirmWithoutCopy : text.confirm}
          onConfirm={() => void restore()}
          onClose={cancel}
        >
          <Consequences backup={picked} cannotCopy={cannotCopy} />
        </ConfirmDialog>
      )}
    </Card>
  );
}

function UndoRestore(): ReactNode {
  const text = useMessages().manage.backup.undo;
  const { undoRestore } = useServices().feature(createBackupStore).getState();
  const last = useView({ view: 'last-restore' }).value;
  const [asked, setAsked] = useState<string>();
  if (!last) return null;
  return (
    <>
      <Button icon="undo" onClick={() => setAsked(last.id)}>
        {text.action}
      </Button>
      {asked === last.id && (
        <ConfirmDialog
          title={text.title}
          action={text.action}
          onConfirm={() => void undoRestore(asked)}
          onClose={() => setAsked(undefined)}
        >
          <p>{text.bringsBack(last.at)}</p>
          <Notice tone="info">
            {last.newerScores > 0 && text.newer(last.newerScores)} {text.kept}
          </Notice>
        </ConfirmDialog>
      )}
    </>
  );
}

function BackupReport({ report }: { report: Report }): ReactNode {
  const text = useMessages().manage.backup;
  switch (report.kind) {
    case 'busy':
      return <Progress label={text[report.work]} done={report.progress} />;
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

/** What the backup holds, what it replaces, and where that is kept. */
function Consequences({ backup, cannotCopy }: { backup: Backup; cannotCopy: boolean }): ReactNode {
  const text = useMessages().manage.backup;
  const { madeAt, entries, parts } = backup;
  const hall = useMemo(() => loadHall(entries, 'UTC').settings, [entries]);
  const hasGame = useStore(useServices().game, hasUnfinishedGame);
  const isShared = useIsShared();
  const earlier = useView({ view: 'last-restore' }).value;
  const waiting = useView(isShared ? { view: 'waiting' } : undefined).value ?? [];
  const withoutBoard = waiting.filter(({ intent }) => !hasBoardIn(hall, intent)).length;
  const warnings = [
    parts ? text.warning : text.hallWarning,
    parts && hasGame && text.gameWarning,
    isShared && text.raceWarning,
    withoutBoard > 0 && text.waitingWarning(withoutBoard),
  ];

  return (
    <>
      <p>{text.contents(madeAt, hall.boards.length, countScores(entries))}</p>
      <Notice tone="info">{warnings.filter(Boolean).join(' ')}</Notice>
      {cannotCopy ? (
        <Notice tone="bad">{text.noCopy}</Notice>
      ) : (
        <p>
          {text.keepsCopy} {earlier && text.dropsCopy(earlier.at)}
        </p>
      )}
    </>
  );
}
