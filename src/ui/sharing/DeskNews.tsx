import type { ReactNode } from 'react';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ADDRESSES } from '../routes.ts';
import { DataGone } from '../scores/StorageTrouble.tsx';
import { useMessages, useServices } from '../services.ts';
import { useChanges, useView } from '../useView.ts';
import { BringIn } from './BringIn.tsx';
import { WaitingList } from './WaitingList.tsx';

const CLOCKS_MAY_DIFFER_MS = 3_600_000;

/** What a shared hall adds to an attendant's desk. */
export function DeskNews({ hall }: { hall: HallView }): ReactNode {
  return (
    <>
      <DataGone isOwner={hall.isOwner} />
      <WrongClock />
      <WaitingList hall={hall} />
      {hall.isOwner && <LostAddress current={hall.guestAddress} />}
      {hall.isOwner && <BringIn place="desk" />}
    </>
  );
}

function WrongClock(): ReactNode {
  const { sharing, format } = useMessages();
  const { hall, platform } = useServices();
  // Each page brings the server's time, so the clocks are compared again after every change.
  useView({ view: 'revision' });
  const [there, here] = [hall.now(), platform.clock.now()];
  if (Math.abs(there - here) <= CLOCKS_MAY_DIFFER_MS) return null;
  return (
    <Notice tone="info">{sharing.wrongClock(format.dateTime(there), format.dateTime(here))}</Notice>
  );
}

function LostAddress({ current }: { current: string }): ReactNode {
  const { scores, sharing } = useMessages();
  const text = sharing.guests;
  const { send } = useChanges();
  const lost = useView({ view: 'devices' }).value?.lostAddress;
  if (!lost) return null;

  const actions = (
    <>
      <LinkButton icon="print" href={ADDRESSES.cards}>
        {text.newCards}
      </LinkButton>
      <Button look="quiet" onClick={() => void send({ type: 'confirm-address' })}>
        {scores.dismiss}
      </Button>
    </>
  );
  return (
    <Notice tone="info" actions={actions}>
      {text.changed(lost, current)}
    </Notice>
  );
}
