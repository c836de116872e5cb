import { useState, type ReactNode } from 'react';
import { readName } from '../../domain/scores/names.ts';
import type { Grant } from '../../domain/sharing/devices.ts';
import { AddressCode } from '../controls/AddressCode.tsx';
import { Button } from '../controls/Button.tsx';
import { CopyButton } from '../controls/CopyButton.tsx';
import { Field } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Form, Row } from '../controls/Layout.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import { useChanges } from '../useChanges.ts';
import { useView } from '../useView.ts';
import { GrantFields } from './GrantFields.tsx';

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
