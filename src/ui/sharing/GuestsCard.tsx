import { useState, type ReactNode } from 'react';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { LinkButton } from '../controls/Button.tsx';
import { Select } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card } from '../controls/Layout.tsx';
import { AddressCode } from '../controls/QrCode.tsx';
import { Switch } from '../controls/Switch.tsx';
import { ADDRESSES } from '../routes.ts';
import { NameForm } from '../scores/NameForm.tsx';
import { useMessages } from '../services.ts';
import { useChanges, useView } from '../useView.ts';
import { BringIn } from './BringIn.tsx';

/** The settings that concern a shared hall's guests. */
export function GuestsCard({ hall }: { hall: HallView }): ReactNode {
  const { scores, sharing } = useMessages();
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
    <Card title={text.title}>
      <Switch
        label={text.trust}
        checked={isTrusting ?? hall.trustsRegulars === true}
        onChange={(on) => void trust(on)}
      />
      <p className="muted">{text.trustNote}</p>
      <NameForm
        label={text.note}
        action={scores.save}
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
  );
}
