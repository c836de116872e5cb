import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { problemOf } from '../../domain/result.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Poster } from '../controls/Layout.tsx';
import { replaceAddress, scoresAddress } from '../routes.ts';
import { useIsShared, useMessages, useServices } from '../services.ts';

/**
 * Opening the link is all that pairing takes. Its code then leaves the address and the history.
 * The server is asked at each opening, since only it knows whether the link has been used.
 */
export function PairPage({ hall, code }: { hall: HallView; code: string }): ReactNode {
  const { scores, sharing } = useMessages();
  const { hall: connection, platform } = useServices();
  const isShared = useIsShared();
  const [outcome, setOutcome] = useState<Outcome<null>>();
  const problem = outcome && problemOf(outcome);
  const isPaired = outcome?.ok && hall.role === 'attendant';

  const pair = useCallback(() => {
    if (isShared) void connection.pair(code).then(setOutcome);
    // The tab may date from before the command began to share.
    else void platform.host.isSharing().then(async (now) => now && platform.releases.apply());
  }, [isShared, connection, platform, code]);

  useEffect(pair, [pair]);
  useEffect(() => {
    if (isPaired) replaceAddress(scoresAddress());
  }, [isPaired]);

  if (isShared && !problem) {
    return <Poster title={sharing.pair.title}>{sharing.pair.working}</Poster>;
  }
  const canRetry = problem && problem !== 'bad-link';
  const refusal = isShared ? scores.problems['bad-link'] : sharing.needsServer;
  return (
    <Poster title={sharing.pair.failed}>
      <p role="alert">{canRetry ? sharing.pair.noAnswer : refusal}</p>
      {canRetry && <Button onClick={pair}>{scores.retry}</Button>}
      <LinkButton look="primary" href={scoresAddress()}>
        {scores.toScores}
      </LinkButton>
    </Poster>
  );
}
