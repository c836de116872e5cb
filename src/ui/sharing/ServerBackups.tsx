import { useEffect, useState, type ReactNode } from 'react';
import type { BackupFile } from '../../domain/backup.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { createBackupStore } from '../../state/backup/backup.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Item, ItemList } from '../controls/ItemList.tsx';
import { Loading } from '../controls/Loading.tsx';
import { useMessages, useServices } from '../services.ts';

/** Offers the backups that the server has made, each with its date and number of scores. */
export function ServerBackups(): ReactNode {
  const text = useMessages().manage.backup.server;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="history" onClick={() => setOpen(true)}>
        {text.title}
      </Button>
      {isOpen && (
        <Dialog title={text.title} onClose={() => setOpen(false)}>
          <BackupList onPick={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function BackupList({ onPick }: { onPick: () => void }): ReactNode {
  const { manage, format } = useMessages();
  const text = manage.backup.server;
  const { hall, feature } = useServices();
  const [files, setFiles] = useState<Outcome<readonly BackupFile[]>>();
  useEffect(() => void hall.backups().then(setFiles), [hall]);
  if (!files) return <Loading />;
  if (!files.ok) return <HallNotice problem={files.problem} />;
  if (files.value.length === 0) return <p>{text.none}</p>;

  function pick(name: string): void {
    onPick();
    void feature(createBackupStore).getState().pickFromServer(name);
  }

  return (
    <ItemList label={text.title}>
      {files.value.map(({ name, kind, madeAt, scores }) => {
        const title = format.dateTime(madeAt);
        return (
          <Item key={name} title={title} note={`${text.scores(scores)} · ${text.kinds[kind]}`}>
            <Button
              aria-label={`${text.choose}: ${title}, ${text.scores(scores)}`}
              onClick={() => pick(name)}
            >
              {text.choose}
            </Button>
          </Item>
        );
      })}
    </ItemList>
  );
}
