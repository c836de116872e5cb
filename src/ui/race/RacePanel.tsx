import type { ReactNode } from 'react';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Poster } from '../controls/Layout.tsx';
import { Loading } from '../controls/Loading.tsx';
import { onDemand } from '../onDemand.tsx';
import { useIsShared, useMessages } from '../services.ts';
import { useView } from '../useView.ts';

const placeholder = <Loading />;
const RaceDesk = onDemand(() => import('./desk/RaceDesk.tsx'), {
  sections: ['sharing'],
  placeholder,
});
const RacerPage = onDemand(() => import('./racer/RacerPage.tsx'), { placeholder });

export default function RacePanel(): ReactNode {
  const { race: text } = useMessages('race');
  const { value: hall, problem } = useView({ view: 'hall' });
  const isShared = useIsShared();
  if (!hall) return problem ? <HallNotice problem={problem} /> : placeholder;
  if (!isShared) {
    return (
      <Poster title={text.timed.title}>
        <p>{text.needsServer}</p>
      </Poster>
    );
  }
  const isOffline = problem !== undefined;
  return hall.role === 'guest' ? (
    <RacerPage isOffline={isOffline} />
  ) : (
    <RaceDesk address={hall.guestAddress} isOffline={isOffline} />
  );
}
