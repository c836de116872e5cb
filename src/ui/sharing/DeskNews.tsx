import type { ReactNode } from 'react';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { NeedsServer } from '../controls/HallNotice.tsx';
import { Notice } from '../controls/Notice.tsx';
import { lazyScreen } from '../lazyScreen.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import { useChanges, useView } from '../useView.ts';
import { BringIn } from './BringIn.tsx';
import { SentScores } from './SentScores.tsx';
import { WaitingList } from './WaitingList.tsx';

const BackupCard = lazyScreen(() => import('../scores/settings/BackupCard.tsx'));

const CLOCKS_MAY_DIFFER_MS = 3_600_000;

/** What a shared hall adds under the entry form. */
export function DeskNews({ hall }: { hall: HallView }): ReactNode {
  if (hall.role === 'guest') return <SentScores hall={hall} />;
  return (
    <NeedsServer>
      <DataGone isOwner={hall.isOwner} />
      <WrongClock />
      <WaitingList hall={hall} />
      {hall.isOwner && <LostAddress current={hall.guestAddress} />}
      {hall.isOwner && <BringIn place="desk" />}
    </NeedsServer>
  );
}

/** The server goes on answering from memory, so the hall can be saved for as long as it runs. */
function DataGone({ isOwner }: { isOwner: boolean }): ReactNode {
  const { sharing } = useMessages();
  if (!useView({ view: 'storage' }).value?.isDataGone) return null;
  return (
    <>
      <Notice tone="bad">{sharing.dataGone}</Notice>
      {isOwner && <BackupCard />}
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
  const text = useMessages().sharing.guests;
  const { dismiss } = useMessages().scores;
  const { send } = useChanges();
  const lost = useView({ view: 'devices' }).value?.lostAddress;
  if (!lost) return null;

  const actions = (
    <>
      <LinkButton icon="print" href={ADDRESSES.cards}>
        {text.newCards}
      </LinkButton>
      <Button look="quiet" onClick={() => void send({ type: 'confirm-address' })}>
        {dismiss}
      </Button>
    </>
  );
  return (
    <Notice tone="info" actions={actions}>
      {text.changed(lost, current)}
    </Notice>
  );
}
