import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hall } from '../../domain/scores/hall.ts';
import { createBringInStore } from '../../state/sharing/bringIn.ts';
import { Button } from '../controls/Button.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';

/** The offer stands at the desk until it is answered. Once declined, it waits under Manage. */
export function BringIn({ hall, place }: { hall: Hall; place: 'desk' | 'manage' }): ReactNode {
  const text = useMessages('sharing').sharing.bringIn;
  const { boards, answer, problem, bring, decline } = useStore(
    useServices().feature(createBringInStore),
  );
  if (boards.length === 0 || answer !== (place === 'desk' ? undefined : 'declined')) return null;

  const actions = (
    <>
      <Button onClick={() => void bring(hall)}>{text.bring}</Button>
      {place === 'desk' && (
        <Button look="quiet" onClick={decline}>
          {text.decline}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Notice tone="info" actions={actions}>
        {text.offer(boards.length)}
      </Notice>
      {problem && <HallNotice problem={problem} />}
    </>
  );
}
