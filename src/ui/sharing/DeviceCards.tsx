import { useState, type ReactNode } from 'react';
import { readName } from '../../domain/scores/names.ts';
import type { Device, Grant } from '../../domain/sharing/devices.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { CopyButton } from '../controls/CopyButton.tsx';
import { Field } from '../controls/Field.tsx';
import { firstClickOnly } from '../controls/presses.ts';
import { FormDialog } from '../controls/FormDialog.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Item, ItemList } from '../controls/ItemList.tsx';
import { Card, Form, Row } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { AddressCode } from '../controls/QrCode.tsx';
import { ADDRESSES } from '../routes.ts';
import { NameField } from '../scores/NameField.tsx';
import { useMessages } from '../services.ts';
import { useChanges, useView } from '../useView.ts';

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
  const { scores, sharing } = useMessages();
  const text = sharing.devices;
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
      action={scores.save}
      problem={problem}
      onSubmit={save}
      onClose={onClose}
    >
      <GrantFields grant={grant} onChange={setGrant} />
      {device.isThis && role === 'staff' && <Notice tone="info">{text.stepDownNote}</Notice>}
    </FormDialog>
  );
}

/** Makes a pairing link, and shows it for as long as the server says that it can be used. */
export function NewDeviceCard({ address }: { address: string }): ReactNode {
  const { shell, sharing } = useMessages();
  const text = sharing.devices;
  const { problem, send } = useChanges();
  const [grant, setGrant] = useState<Grant>({ name: '', role: 'staff' });
  const [code, setCode] = useState<string>();
  const isOpen = useView(code ? { view: 'invitation', code } : undefined).value;
  const link = `${address}${ADDRESSES.pair}${code}`;

  async function invite(): Promise<void> {
    const name = readName(grant.name);
    if (!name.ok && name.problem !== 'no-name') return;
    const { role } = grant;
    const reply = await send({ type: 'invite', role, name: name.ok ? name.value : undefined });
    if (reply?.ok) setCode(reply.value);
  }

  /** A link keeps the name and role that it was made with, so it leaves the screen when those change. */
  function change(next: Grant): void {
    setGrant(next);
    setCode(undefined);
  }

  return (
    <Card title={text.newTitle}>
      <Form onSubmit={() => void invite()}>
        <GrantFields grant={grant} isNameOptional onChange={change} />
        <Button type="submit" icon="plus">
          {text.add}
        </Button>
      </Form>
      {problem && <HallNotice problem={problem} />}
      {isOpen && (
        <>
          <Field
            label={text.link}
            value={link}
            note={text.linkNotes[grant.role]}
            readOnly
            onFocus={({ target }) => target.select()}
          />
          <Row>
            <CopyButton label={shell.copy} text={link} isOnScreen />
          </Row>
          <AddressCode address={link} />
        </>
      )}
    </Card>
  );
}

interface GrantProps {
  readonly grant: Grant;
  readonly isNameOptional?: boolean;
  readonly onChange: (grant: Grant) => void;
}

/** A device's name and role, as they are being typed. */
function GrantFields({ grant, isNameOptional, onChange }: GrantProps): ReactNode {
  const text = useMessages().sharing.devices;

  return (
    <>
      <NameField
        label={text.name}
        text={grant.name}
        note={text.nameNote}
        isOptional={isNameOptional}
        onType={(name) => onChange({ ...grant, name })}
      />
      <Choice
        label={text.role}
        value={grant.role}
        options={[
          ['staff', text.roles.staff],
          ['owner', text.roles.owner],
        ]}
        onChange={(role) => onChange({ ...grant, role })}
      />
      <p className="muted">{text.roleNotes[grant.role]}</p>
    </>
  );
}
