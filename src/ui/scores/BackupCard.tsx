import { useEffect, useState, type ReactNode } from 'react';
import type { Backup, BackupProblem } from '../../domain/backup.ts';
import type { Result } from '../../domain/result.ts';
import {
  downloadBackup,
  lastBackupAt,
  openBackup,
  restoreBackup,
  type Completeness,
} from '../../state/backup/backup.ts';
import type { StorageProblem } from '../../state/storage/storageProblem.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { StorageNotice } from '../controls/StorageNotice.tsx';
import { useMessages, useServices } from '../services.ts';

interface Report {
  readonly job: 'made' | 'restored';
  readonly outcome: Result<Completeness, StorageProblem>;
}

export function BackupCard({ onRestored }: { onRestored: () => Promise<void> }): ReactNode {
  const {
    shell,
    scores: { backup: text },
  } = useMessages('scores');
  const services = useServices();
  const { platform } = services;
  const [lastAt, setLastAt] = useState<number>();
  const [isPersistent, setPersistent] = useState(false);
  const [picked, setPicked] = useState<Result<Backup, BackupProblem>>();
  const [report, setReport] = useState<Report>();
  const close = (): void => setPicked(undefined);

  useEffect(() => {
    void lastBackupAt(platform).then(setLastAt);
    void platform.database.askToPersist().then(setPersistent);
  }, [platform]);

  async function run(job: Report['job'], work: Promise<Report['outcome']>): Promise<void> {
    const outcome = await work;
    if (job === 'restored') await onRestored();
    setLastAt(await lastBackupAt(platform));
    setReport({ job, outcome });
  }

  const backUp = (): void => void run('made', downloadBackup(services));

  function restore(backup: Backup): void {
    close();
    void run('restored', restoreBackup(services, backup));
  }

  function pick(file: File): void {
    setReport(undefined);
    void openBackup(platform, file).then(setPicked);
  }

  return (
    <Card title={text.title}>
      <p className="muted">
        <b>{lastAt === undefined ? text.never : text.last(lastAt)}</b>{' '}
        {isPersistent ? text.persistent : text.erasable}
      </p>
      <Pair>
        <Button icon="download" onClick={backUp}>
          {text.make}
        </Button>
        <FileButton label={text.restore} accept=".json" onPick={pick} />
      </Pair>

      {report?.outcome.ok && (
        <Notice tone={report.outcome.value === 'whole' ? 'good' : 'info'}>
          {text[report.job][report.outcome.value]}
        </Notice>
      )}
      {report?.outcome.ok === false && <StorageNotice problem={report.outcome.problem} />}
      {picked?.ok === false && <Notice tone="bad">{text.problems[picked.problem]}</Notice>}
      {picked?.ok && (
        <Dialog title={text.confirmTitle} onClose={close}>
          <Contents backup={picked.value} />
          <Notice tone="info">{text.warning}</Notice>
          <Pair>
            <Button onClick={close}>{shell.cancel}</Button>
            <Button icon="download" onClick={backUp}>
              {text.backUpFirst}
            </Button>
          </Pair>
          <Button look="primary" onClick={() => restore(picked.value)}>
            {text.confirm}
          </Button>
        </Dialog>
      )}
    </Card>
  );
}

function Contents({ backup: { madeAt, hall } }: { backup: Backup }): ReactNode {
  const text = useMessages('scores').scores.backup;
  const { allTime, monday } = hall.boards;
  return <p>{text.contents(madeAt, allTime.names.length, monday.names.length)}</p>;
}
