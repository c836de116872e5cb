import type { ReactNode } from 'react';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { AddressCode } from '../controls/AddressCode.tsx';
import { LinkButton } from '../controls/Button.tsx';
import { Select } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card } from '../controls/Layout.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import { useChanges } from '../useChanges.ts';
import { useView } from '../useView.ts';
import { BringIn } from './BringIn.tsx';
import { DevicesCard } from './DevicesCard.tsx';
import { NewDeviceCard } from './NewDeviceCard.tsx';

/** What a shared hall adds under Manage. */
export function SharingCards({ hall }: { hall: HallView }): ReactNode {
  const text = useMessages().sharing.guests;
  const { problem, send } = useChanges();
  const addresses = useView({ view: 'devices' }).value?.addresses ?? [];
  const address = hall.guestAddress;

  return (
    <>
      <DevicesCard />
      <NewDeviceCard address={address} />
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
        <BringIn place="manage" />
      </Card>
    </>
  );
}
