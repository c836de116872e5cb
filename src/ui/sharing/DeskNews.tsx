import type { ReactNode } from 'react';
import type { HallView } from '../../ledger/view.ts';
import { NeedsServer } from '../controls/NeedsServer.tsx';
import { BringIn } from './BringIn.tsx';
import { Outbox } from './Outbox.tsx';
import { SentScores } from './SentScores.tsx';
import { WaitingList } from './WaitingList.tsx';

/** What a shared hall adds under the entry form. */
export default function DeskNews({ hall }: { hall: HallView }): ReactNode {
  return (
    <>
      <Outbox hall={hall} />
      {hall.role === 'guest' ? (
        <SentScores hall={hall} />
      ) : (
        <NeedsServer>
          <WaitingList hall={hall} />
          <BringIn hall={hall} place="desk" />
        </NeedsServer>
      )}
    </>
  );
}
