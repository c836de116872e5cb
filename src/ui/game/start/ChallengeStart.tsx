import type { ReactNode } from 'react';
import { statusOf, type Challenge } from '../../../domain/game/challenge.ts';
import { replay } from '../../../domain/game/life.ts';
import { Button } from '../../controls/Button.tsx';
import { Card, Poster } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { useMessages } from '../../services.ts';
import { InputSwitches } from '../InputSwitches.tsx';
import { listName } from '../listName.ts';
import { outcomeOf } from '../over/outcome.ts';
import { useResults } from '../useResults.ts';
import { useStart } from '../useStart.ts';
import styles from './ChallengeStart.module.css';
import { ReplacesGame } from './ReplacesGame.tsx';
import { Welcome, WordsFailed } from './Welcome.tsx';

export function ChallengeStart({ challenge }: { challenge: Challenge }): ReactNode {
  const { game, invitation: text, gameOptions } = useMessages();
  const { answer, results } = useResults();
  const begin = useStart();
  if (!answer) return <Loading />;

  const { seed, source, moves, answers } = challenge;
  const status = statusOf(challenge, results);
  const start = (): void => begin({ kind: 'challenge', rival: moves }, source, seed);
  const rematch = (): void => begin({ kind: 'classic' }, source);
  if (status.kind === 'played') {
    return <BothResults words={status} onStart={start} onRematch={rematch} />;
  }

  const sent = replay(moves).words;
  return (
    <Welcome
      title={text.challenge}
      tagline={status.kind === 'own-link' ? text.ownLink : text.target(sent)}
      source={source}
      isTimed
      warning={<ReplacesGame />}
      onStart={start}
    >
      <Card title={game.options}>
        <p>
          {gameOptions.wordList}: <b>{listName(source, game)}</b>
        </p>
        <InputSwitches />
      </Card>
      {answers && <p className="muted">{text.answered(sent, replay(answers).words)}</p>}
    </Welcome>
  );
}

interface BothResultsProps {
  readonly words: { readonly own: number; readonly rival: number };
  readonly onStart: () => void;
  readonly onRematch: () => void;
}

function BothResults({ words, onStart, onRematch }: BothResultsProps): ReactNode {
  const { game, format, invitation: text, gameOver } = useMessages();
  const scores = [
    [text.you, words.own],
    [gameOver.rival, words.rival],
  ] as const;

  return (
    <Poster title={outcomeOf(words, gameOver)}>
      <dl className={styles.scores}>
        {scores.map(([who, found]) => (
          <div key={who}>
            <dt>{who}</dt>
            <dd>
              <b>{format.bare(found)}</b> {gameOver.wordsFound(found)}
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
      <p className="muted">{text.sameGridsAgain}</p>
      <Button onClick={onStart}>{game.start}</Button>
    </Poster>
  );
}
