import { useMemo, type ReactNode } from 'react';
import { Select } from '../../controls/Field.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useIsShared, useMessages, useServices } from '../../services.ts';
import { SharingCards } from '../../sharing/SharingCards.tsx';
import { FilesCard } from '../../spreadsheets/FilesCard.tsx';
import { useChanges } from '../../useView.ts';
import type { BoardProps } from '../boardProps.ts';
import BackupCard from './BackupCard.tsx';
import { BoardCard } from './BoardCard.tsx';
import styles from './Manage.module.css';
import { NameForm } from './NameForm.tsx';

/** The owner's settings and files, which are used too seldom to stand at the desk. */
export default function Manage({ hall, board }: BoardProps): ReactNode {
  const { scores } = useMessages();
  const isShared = useIsShared();
  return (
    <section className={styles.manage} aria-label={scores.manage}>
      {board.kind !== 'past-monday' && (
        <BoardCard key={`board ${board.id}`} hall={hall} board={board} />
      )}
      <FilesCard key={board.id} hall={hall} board={board} />
      <BackupCard />
      <HallCard hall={hall} />
      {isShared && <SharingCards hall={hall} />}
    </section>
  );
}

function HallCard({ hall }: Pick<BoardProps, 'hall'>): ReactNode {
  const text = useMessages().manage.hall;
  const { problem, send } = useChanges();
  const { platform } = useServices();
  // An empty hall, which has no id, takes this device's time zone with its first change.
  const shown = hall.id ? hall.timeZone : platform.timeZone;
  const zones = useMemo(() => {
    const names = new Set([shown, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
    return [...names].toSorted().map((zone) => [zone, zone.replaceAll('_', ' ')] as const);
  }, [shown]);

  return (
    <Card title={text.title}>
      <NameForm
        label={text.name}
        action={text.save}
        saved={hall.name ?? ''}
        onSave={(name) => send({ kind: 'hall-settings', name })}
        onClear={() => send({ kind: 'hall-settings', name: null })}
      />
      <Select
        label={text.timeZone}
        value={shown}
        options={zones}
        onChange={(timeZone) => void send({ kind: 'hall-settings', timeZone })}
      />
      <p className="muted">{text.note}</p>
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}
