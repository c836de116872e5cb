import { useState, type ReactNode } from 'react';
import type { HallView } from '../../ledger/views.ts';
import { AddressCode } from '../controls/AddressCode.tsx';
import { Button, LinkButton } from '../controls/Button.tsx';
import { CopyButton } from '../controls/CopyButton.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Field, Select } from '../controls/Field.tsx';
import { firstClickOnly } from '../controls/firstClickOnly.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Item, ItemList } from '../controls/ItemList.tsx';
import { Card, Pair, Row } from '../controls/Layout.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import { useChanges } from '../useChanges.ts';
import { useView } from '../useView.ts';
import { BringIn } from './BringIn.tsx';

/** What a shared hall adds under Manage. */
export default function SharingCards({ hall }: { hall: HallView }): ReactNode {
  const text = useMessages('sharing').sharing.guests;
  const { problem, send } = useChanges();
  const addresses = useView({ view: 'devices' }).value?.addresses ?? [];
  const address = hall.guestAddress;

  return (
    <>
      <DevicesCard address={address} />
      <Card title={text.title}>
        <AddressCode address={address} />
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
        <BringIn hall={hall} place="manage" />
      </Card>
    </>
  );
}

function DevicesCard({ address }: { address: string }): ReactNode {
  const { shell, sharing, format } = useMessages('sharing');
  const text = sharing.devices;
  const { problem, send } = useChanges();
  const paired = useView({ view: 'devices' }).value?.paired ?? [];
  /** With how many were paired then: one more means that the link has been used. */
  const [invitation, setInvitation] = useState<{ code: string; paired: number }>();
  const [leaving, setLeaving] = useState<string>();
  const link =
    invitation &&
    paired.length <= invitation.paired &&
    `${address}${ADDRESSES.pair}${invitation.code}`;
  const remove = (device: string): void => void send({ type: 'remove-device', device });

  async function invite(): Promise<void> {
    const reply = await send({ type: 'invite' });
    if (reply?.ok) setInvitation({ code: reply.value, paired: paired.length });
  }

  return (
    <Card title={text.title}>
      <ItemList label={text.title}>
        {paired.map(({ id, label, pairedAt, isThis }) => (
          <Item
            key={id}
            title={label || text.unknown}
            note={
              <>
                {isThis && <strong>{text.thisOne} · </strong>}
                {text.paired(format.dateTime(pairedAt))}
              </>
            }
          >
            <Button
              look="quiet"
              aria-label={`${text.remove}: ${label || text.unknown}`}
              onClick={firstClickOnly(() => (isThis ? setLeaving(id) : remove(id)))}
            >
              {text.remove}
            </Button>
          </Item>
        ))}
      </ItemList>
      <Button icon="plus" onClick={() => void invite()}>
        {text.add}
      </Button>
      {problem && <HallNotice problem={problem} />}
      {link && (
        <>
          <Field
            label={text.link}
            value={link}
            note={text.linkNote}
            readOnly
            onFocus={({ target }) => target.select()}
          />
          <Row>
            <CopyButton label={shell.copy} text={link} isOnScreen />
          </Row>
          <AddressCode address={link} />
        </>
      )}
      {leaving && (
        <Dialog title={text.leaveTitle} onClose={() => setLeaving(undefined)}>
          <p>{text.leaveNote}</p>
          <Pair>
            <Button onClick={() => setLeaving(undefined)}>{shell.cancel}</Button>
            <Button look="primary" onClick={() => remove(leaving)}>
              {text.remove}
            </Button>
          </Pair>
        </Dialog>
      )}
    </Card>
  );
}
