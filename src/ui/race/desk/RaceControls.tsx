import type { ReactNode } from 'react';
import { raceBoard, resultsId } from '../../../domain/race/results.ts';
import type { RaceView } from '../../../protocol/race.ts';
import type { Request } from '../../../protocol/messages.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { ignorePointerBriefly } from '../../controls/ignorePointerBriefly.ts';
import { Card } from '../../controls/Layout.tsx';
import { scoresAddress } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useChanges } from '../../useChanges.ts';
import { useView } from '../../useView.ts';
import { Countdown } from '../Countdown.tsx';

export function RaceControls({ race }: { race: RaceView }): ReactNode {
  const { race: text, game } = useMessages('race');
  const { newId } = useServices().platform;
  const { problem, send } = useChanges();
  const { id, phase, list, isLesson } = race;
  const results = useView(
    phase === 'final' ? { view: 'entry', id: resultsId(id) } : undefined,
  ).value;
  const isOver = phase === 'final';
  const unlessEmpty = race.players === 0 && { disabled: true };

  // Each of these makes way for another button.
  function press(request: Request): void {
    ignorePointerBriefly();
    void send(request);
  }

  return (
    <Card title={text.heading(isLesson, list === 'own' ? race.listName : game.lists[list])}>
      {phase === 'countdown' ? (
        <Countdown race={race} />
      ) : (
        <p role="status">{text.phases[phase]}</p>
      )}
      {phase === 'lobby' && (
        <Button
          look="hero"
          icon="play"
          {...unlessEmpty}
          onClick={() => press({ type: 'start-race', race: id })}
        >
          {text.start}
        </Button>
      )}
      {phase === 'running' && (
        <Button onClick={() => press({ type: 'end-race', race: id })}>{text.end}</Button>
      )}
      {isOver && (
        <Button
          look="hero"
          icon="play"
          {...unlessEmpty}
          onClick={() => press({ type: 'race-again', race: newId(), after: id })}
        >
          {text.again}
        </Button>
      )}
      {results && results.undoneAt === null && list !== 'own' && (
        <LinkButton href={scoresAddress(raceBoard(list))}>{text.seeBoard}</LinkButton>
      )}
      {(phase === 'lobby' || isOver) && (
        <Button look="quiet" onClick={() => press({ type: 'close-race', race: id })}>
          {text.close}
        </Button>
      )}
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}
