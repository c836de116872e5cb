import type { ReactNode } from 'react';
import type { HallView } from '../../ledger/views.ts';
import { NeedsServer } from '../controls/NeedsServer.tsx';
import { BringIn } from './BringIn.tsx';
import { SentScores } from './SentScores.tsx';
import { WaitingList } from './WaitingList.tsx';

/** What a shared hall adds under the entry form. */
export default function DeskNews({ hall }: { hall: HallView }): ReactNode {
  if (hall.role === 'guest') return <SentScores hall={hall} />;
  return (
    <NeedsServer>
      <WaitingList hall={hall} />
      <BringIn hall={hall} place="desk" />
    </NeedsServer>
  );
}
