import type { ReactNode } from 'react';
import { modeOf, receive, type Challenge, type Reception } from '../../../domain/game/challenge.ts';
import { replay } from '../../../domain/game/life.ts';
import { Button } from '../../controls/Button.tsx';
import { Card, Poster } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { useMessages } from '../../services.ts';
import { InputSwitches } from '../InputSwitches.tsx';
import { listName } from '../listName.ts';
import { outcomeOf } from '../over/Outcome.tsx';
import { useNow } from '../useNow.ts';
import { useResults } from '../useResults.ts';
import styles from './ChallengeStart.module.css';
import { ReplacesGame } from './ReplacesGame.tsx';
import { useStartFromLink } from './useStartFromLink.ts';
import { Welcome, WordsFailed } from './Welcome.tsx';

export function ChallengeStart({ challenge }: { challenge: Challenge }): ReactNode {
  const { game, invitation: text } = useMessages('invitation');
  const { answer, results } = useResults();
  const startFromLink = useStartFromLink();
  const mode = modeOf(challenge, useNow());
  if (!answer) return <Loading />;

  const { seed, source, moves } = challenge;
  const reception = receive(challenge, results);
  const start = (): void => void startFromLink(mode, source, seed);
  const rematch = (): void => void startFromLink({ kind: 'classic' }, source);
  if (reception.kind === 'played' || reception.kind === 'others') {
    return <BothResults reception={reception} onStart={start} onRematch={rematch} />;
  }

  const isDaily = mode.kind === 'daily';
  return (
    <Welcome
      title={isDaily ? game.daily.title : text.challenge}
      tagline={reception.kind === 'own-link' ? text.ownLink : text.target(replay(moves).words)}
      source={source}
      isTimed
      warning={<ReplacesGame />}
      onStart={start}
    >
      <Card title={game.options}>
        <p>
          {game.wordList}: <b>{listName(source, game)}</b>
        </p>
        {isDaily && <p className="muted">{game.modeNotes.daily}</p>}
        <InputSwitches />
      </Card>
    </Welcome>
  );
}

interface BothResultsProps {
  readonly reception: Extract<Reception, { kind: 'played' | 'others' }>;
  readonly onStart: () => void;
  readonly onRematch: () => void;
}

function BothResults({ reception, onStart, onRematch }: BothResultsProps): ReactNode {
  const { game, format, invitation: text } = useMessages('invitation');
  const { gameOver } = useMessages('gameOver');
  const isPlayed = reception.kind === 'played';
  const scores: [string, number][] = isPlayed
    ? [
        [text.you, reception.own],
        [gameOver.rival, reception.rival],
      ]
    : [
        [text.challenger, reception.first],
        [text.reply, reception.reply],
      ];

  return (
    <Poster title={isPlayed ? outcomeOf(reception, gameOver) : text.answered}>
      <dl className={styles.scores}>
        {scores.map(([who, words]) => (
          <div key={who}>
            <dt>{who}</dt>
            <dd>
              <b>{format.bare(words)}</b> {gameOver.wordsFound(words)}
            </dd>
          </div>
        ))}
      </dl>
      <Button look="hero" icon="play" onClick={onRematch}>
        {text.rematch}
      </Button>
      <p className="muted">{text.rematchNote}</p>
      <ReplacesGame />
      <WordsFailed />
      <p className="muted">{isPlayed ? text.sameGridsAgain : text.sameGrids}</p>
      <Button onClick={onStart}>{game.start}</Button>
    </Poster>
  );
}
