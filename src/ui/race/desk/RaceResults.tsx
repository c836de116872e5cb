import type { ReactNode } from 'react';
import type { ListLanguage } from '../../../domain/game/listLanguage.ts';
import { raceBoard, resultsId } from '../../../domain/race/results.ts';
import type { RaceView } from '../../../protocol/race.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { scoresAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { useChanges } from '../../useChanges.ts';
import { useView } from '../../useView.ts';

/** Says whether a finished race's results are on the hall's board, and takes them off or puts them back. */
export function RaceResults({ race, list }: { race: RaceView; list: ListLanguage }): ReactNode {
  const text = useMessages().race.results;
  const { problem, send } = useChanges();
  const entry = resultsId(race.id);
  const recorded = useView({ view: 'entry', id: entry }).value;
  const { isTakenBack } = race;
  const kind = isTakenBack ? 'put-back' : 'take-back';

  return (
    <>
      {recorded === null && (
        <Notice
          tone="bad"
          actions={
            <Button onClick={() => void send({ type: 'record-race', race: race.id })}>
              {text.tryAgain}
            </Button>
          }
        >
          {text.notRecorded}
        </Notice>
      )}
      {recorded && (
        <>
          <LinkButton href={scoresAddress(raceBoard(list))}>{text.seeBoard}</LinkButton>
          <Button changesOnPress onClick={() => void send({ kind, entry })}>
            {isTakenBack ? text.putBack : text.takeBack}
          </Button>
        </>
      )}
      {problem && <HallNotice problem={problem} />}
    </>
  );
}
