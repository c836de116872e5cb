import { useState, type ReactNode } from 'react';
import { readName } from '../../domain/scores/names.ts';
import type { Device, Grant } from '../../domain/sharing/devices.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { firstClickOnly } from '../controls/presses.ts';
import { FormDialog } from '../controls/FormDialog.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Item, ItemList } from '../controls/ItemList.tsx';
import { Card } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages } from '../services.ts';
import { useChanges, useView } from '../useView.ts';
import { GrantFields } from './GrantFields.tsx';

type Listed = Device & { readonly isThis: boolean };

/** The paired devices, which an owner can rename, give another role, or cut off. */
export function DevicesCard(): ReactNode {
  const { sharing, format } = useMessages();
  const text = sharing.devices;
  const { problem, send } = useChanges();
  const paired = useView({ view: 'devices' }).value?.paired ?? [];
  const [editing, setEditing] = useState<Listed>();
  const [leaving, setLeaving] = useState<string>();
  const remove = (device: string): void => void send({ type: 'remove-device', device });

  return (
    <Card title={text.title}>
      <ItemList label={text.title}>
        {paired.map((device) => {
          const { id, role, pairedAt, isThis } = device;
          const name = device.name || text.unknown;
          return (
            <Item
              key={id}
              title={<bdi>{name}</bdi>}
              note={
                <>
                  {isThis && <strong>{text.thisOne} · </strong>}
                  {text.roles[role]} · {text.paired(format.dateTime(pairedAt))}
                </>
              }
            >
              <IconButton icon="edit" label={text.edit(name)} onClick={() => setEditing(device)} />
              <Button
                look="quiet"
                aria-label={`${text.remove}: ${name}`}
                onClick={firstClickOnly(() => (isThis ? setLeaving(id) : remove(id)))}
              >
                {text.remove}
              </Button>
            </Item>
          );
        })}
      </ItemList>
      {problem && <HallNotice problem={problem} />}
      {editing && <DeviceDialog device={editing} onClose={() => setEditing(undefined)} />}
      {leaving && (
        <ConfirmDialog
          title={text.leaveTitle}
          action={text.remove}
          onConfirm={() => remove(leaving)}
          onClose={() => setLeaving(undefined)}
        >
          {text.leaveNote}
        </ConfirmDialog>
      )}
    </Card>
  );
}

function DeviceDialog({ device, onClose }: { device: Listed; onClose: () => void }): ReactNode {
  const text = useMessages().sharing.devices;
  const { problem, send } = useChanges();
  const [grant, setGrant] = useState<Grant>(device);
  const { role } = grant;

  async function save(): Promise<void> {
    const name = readName(grant.name);
    if (!name.ok) return;
    const saved = await send({ type: 'change-device', device: device.id, name: name.value, role });
    if (saved?.ok) onClose();
  }

  return (
    <FormDialog
      title={text.edit(device.name || text.unknown)}
      action={text.save}
      problem={problem}
      onSubmit={save}
      onClose={onClose}
    >
      <GrantFields grant={grant} onChange={setGrant} />
      {device.isThis && role === 'staff' && <Notice tone="info">{text.stepDownNote}</Notice>}
    </FormDialog>
  );
}
