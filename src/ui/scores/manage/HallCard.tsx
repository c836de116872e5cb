import { useMemo, type ReactNode } from 'react';
import type { HallSettings } from '../../../domain/scores/settings.ts';
import { Select } from '../../controls/Field.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { useChanges } from '../../useChanges.ts';
import { NameForm } from './NameForm.tsx';

export function HallCard({ hall }: { hall: HallSettings }): ReactNode {
  const text = useMessages().manage.hall;
  const { problem, send } = useChanges();
  const zones = useMemo(() => {
    const names = new Set([hall.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
    return [...names].toSorted().map((zone) => [zone, zone.replaceAll('_', ' ')] as const);
  }, [hall.timeZone]);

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
        value={hall.timeZone}
        options={zones}
        onChange={(timeZone) => void send({ kind: 'hall-settings', timeZone })}
      />
      <p className="muted">{text.note}</p>
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}
