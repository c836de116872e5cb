import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createBringInStore } from '../../state/sharing/bringIn.ts';
import { Button } from '../controls/Button.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Progress } from '../controls/Loading.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';

type Place = 'desk' | 'settings';

/** The offer stands at the desk while the shared hall is empty. Once put off, it waits in the settings. */
export function BringIn({ place }: { place: Place }): ReactNode {
  return useView({ view: 'restore' }).value?.isEmpty && <Offer place={place} />;
}

function Offer({ place }: { place: Place }): ReactNode {
  const text = useMessages().sharing.bringIn;
  const { hasOwnHall, isPutOff, progress, problem, bring, putOff } = useStore(
    useServices().feature(createBringInStore),
  );
  if (!hasOwnHall || isPutOff !== (place === 'settings')) return null;
  if (progress !== undefined) return <Progress label={text.working} done={progress || undefined} />;

  const actions = (
    <>
      <Button onClick={() => void bring()}>{text.bring}</Button>
      {place === 'desk' && (
        <Button look="quiet" onClick={putOff}>
          {text.decline}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Notice tone="info" actions={actions}>
        {text.offer}
      </Notice>
      {problem && <HallNotice problem={problem} />}
    </>
  );
}
