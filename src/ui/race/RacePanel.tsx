import type { ReactNode } from 'react';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Poster } from '../controls/Layout.tsx';
import { Loading } from '../controls/Loading.tsx';
import { RaceDesk } from './desk/RaceDesk.tsx';
import { RacerPage } from './racer/RacerPage.tsx';
import { useIsShared, useMessages } from '../services.ts';
import { useView } from '../useView.ts';

export default function RacePanel(): ReactNode {
  const { race: text } = useMessages();
  const { value: hall, problem } = useView({ view: 'hall' });
  const isShared = useIsShared();
  if (!hall) return problem ? <HallNotice problem={problem} /> : <Loading />;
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
