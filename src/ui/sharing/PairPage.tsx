import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { problemOf } from '../../domain/result.ts';
import type { HallView } from '../../ledger/views.ts';
import { createPairingStore } from '../../state/sharing/pairing.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Poster } from '../controls/Layout.tsx';
import { replaceAddress, scoresAddress } from '../routes.ts';
import { useIsShared, useMessages, useServices } from '../services.ts';

/** Opening the link is all that pairing takes. Its code then leaves the address and the history. */
export default function PairPage({ hall, code }: { hall: HallView; code: string }): ReactNode {
  const { scores } = useMessages('scores');
  const { sharing } = useMessages('sharing');
  const { outcomes, pair } = useStore(useServices().feature(createPairingStore));
  const isShared = useIsShared();
  const outcome = outcomes.get(code);
  const problem = outcome && problemOf(outcome);
  const isPaired = outcome?.ok && hall.role === 'attendant';

  useEffect(() => void pair(code), [pair, code]);
  useEffect(() => {
    if (isPaired) replaceAddress(scoresAddress());
  }, [isPaired]);

  if (isShared && !problem) {
    return <Poster title={sharing.pair.title}>{sharing.pair.working}</Poster>;
  }
  return (
    <Poster title={sharing.pair.failed}>
      <p role="alert">
        {problem === 'bad-link'
          ? scores.problems[problem]
          : problem
            ? sharing.pair.noAnswer
            : sharing.needsServer}
      </p>
      {problem && problem !== 'bad-link' && (
        <Button onClick={() => void pair(code)}>{scores.retry}</Button>
      )}
      <LinkButton look="primary" href={scoresAddress()}>
        {scores.toScores}
      </LinkButton>
    </Poster>
  );
}
