import type { ReactNode } from 'react';
import type { ListLanguage } from '../../../domain/language.ts';
import { raceBoard, resultsId } from '../../../domain/race/results.ts';
import type { Request } from '../../../protocol/messages.ts';
import type { RaceView } from '../../../protocol/race.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Card } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { ignorePointerBriefly } from '../../controls/presses.ts';
import { scoresAddress } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useChanges, useView } from '../../useView.ts';
import { Countdown } from '../Countdown.tsx';
import { kindOf } from '../kindOf.ts';

export function RaceControls({
  race,
  missing,
}: {
  race: RaceView;
  missing: readonly string[];
}): ReactNode {
  const { race: text, game } = useMessages();
  const { newId } = useServices().platform;
  const { problem, send } = useChanges();
  const { id, phase, list } = race;
  const wording = text[kindOf(race)];
  const listName = list === 'own' ? race.listName : game.lists[list];
  const isOver = phase === 'final';
  const status =
    phase === 'closing' ? text.waitingFor(missing) : phase !== 'countdown' && text.phases[phase];
  const unlessEmpty = race.players === 0 && { disabled: true };

  // Another button takes the place of each of these, and a double tap must not press that one.
  function press(request: Request): void {
    ignorePointerBriefly();
    void send(request);
  }

  return (
    <Card title={[wording.name, listName].filter(Boolean).join(': ')}>
      {phase === 'countdown' ? (
        <Countdown race={race} />
      ) : (
        <p role="status">{race.isTakenBack ? text.results.takenBack : status}</p>
      )}
      {phase === 'lobby' && (
        <Button
          look="hero"
          icon="play"
          {...unlessEmpty}
          onClick={() => press({ type: 'start-race', race: id })}
        >
          {wording.start}
        </Button>
      )}
      {phase === 'running' && (
        <Button onClick={() => press({ type: 'end-race', race: id })}>{text.end}</Button>
      )}
      {phase === 'closing' && missing.length > 0 && (
        <Button onClick={() => press({ type: 'finish-race', race: id })}>{text.finish}</Button>
      )}
      {isOver && (
        <Button
          look="hero"
          icon="play"
          {...unlessEmpty}
          onClick={() => press({ type: 'race-again', race: newId(), after: id })}
        >
          {wording.again}
        </Button>
      )}
      {isOver && list !== 'own' && race.players > 0 && <RaceResults race={race} list={list} />}
      {(phase === 'lobby' || isOver) && (
        <Button look="quiet" onClick={() => press({ type: 'close-race', race: id })}>
          {text.close}
        </Button>
      )}
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}

/** Says whether a finished race's results are on the hall's board, and takes them off or puts them back. */
function RaceResults({ race, list }: { race: RaceView; list: ListLanguage }): ReactNode {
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
