import { useState, type ReactNode } from 'react';
import { readName } from '../../domain/scores/names.ts';
import type { HallView } from '../../domain/scores/views/boards.ts';
import type { Grant } from '../../domain/sharing/devices.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { CopyButton } from '../controls/CopyButton.tsx';
import { Field, Select } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Form, Row } from '../controls/Layout.tsx';
import { AddressCode } from '../controls/QrCode.tsx';
import { Switch } from '../controls/Switch.tsx';
import { ADDRESSES } from '../routes.ts';
import { NameForm } from '../scores/manage/NameForm.tsx';
import { useMessages } from '../services.ts';
import { useChanges, useView } from '../useView.ts';
import { BringIn } from './BringIn.tsx';
import { DevicesCard } from './DevicesCard.tsx';
import { GrantFields } from './GrantFields.tsx';

/** What a shared hall adds to the settings. */
export function SharingCards({ hall }: { hall: HallView }): ReactNode {
  const { manage, sharing } = useMessages();
  const text = sharing.guests;
  const { problem, send } = useChanges();
  const addresses = useView({ view: 'devices' }).value?.addresses ?? [];
  const address = hall.guestAddress;
  // The switch moves under the finger, without waiting for the hall.
  const [isTrusting, setTrusting] = useState<boolean>();

  async function trust(trustsRegulars: boolean): Promise<void> {
    setTrusting(trustsRegulars);
    await send({ kind: 'hall-settings', trustsRegulars });
    setTrusting(undefined);
  }

  return (
    <>
      <Card title={text.title}>
        <Switch
          label={text.trust}
          checked={isTrusting ?? hall.trustsRegulars === true}
          onChange={(on) => void trust(on)}
        />
        <p className="muted">{text.trustNote}</p>
        <NameForm
          label={text.note}
          action={manage.hall.save}
          saved={hall.note ?? ''}
          onSave={(note) => send({ kind: 'hall-settings', note })}
          onClear={() => send({ kind: 'hall-settings', note: null })}
        />
        <AddressCode address={`${address}hall`} />
        {addresses.length > 1 && (
          <Select
            label={text.address}
            value={address}
            options={addresses.map((each) => [each, each])}
            onChange={(chosen) => void send({ type: 'choose-address', address: chosen })}
          />
        )}
        <LinkButton icon="print" href={ADDRESSES.cards}>
          {text.cards}
        </LinkButton>
        {problem && <HallNotice problem={problem} />}
        <BringIn place="settings" />
      </Card>
      <DevicesCard />
      <NewDeviceCard address={address} />
    </>
  );
}

/** Makes a pairing link, and shows it for as long as the server says that it can be used. */
function NewDeviceCard({ address }: { address: string }): ReactNode {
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
