import { useEffect, useMemo, type ReactNode } from 'react';
import { foundWords, type Game } from '../../domain/game/game.ts';
import { columnOf, rowOf } from '../../domain/game/grid.ts';
import { encodeChallenge } from '../../domain/game/links.ts';
import { resultOf } from '../../domain/game/results.ts';
import { Button } from '../controls/Button.tsx';
import { focusOnArrival } from '../controls/focus.ts';
import { Card, Stack } from '../controls/Layout.tsx';
import { ShareLink } from '../controls/ShareLink.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import { BoardPicture } from './BoardPicture.tsx';
import styles from './GameOver.module.css';
import { LifeChart } from './LifeChart.tsx';
import { PostScore } from './PostScore.tsx';
import { Standing } from './Standing.tsx';
import { useGameActions } from './useGame.ts';
import { useResults } from './useResults.ts';

export default function GameOver({ game }: { game: Game }): ReactNode {
  const {
    format,
    game: { over: text },
  } = useMessages();
  const { start, leave, forgetSaved } = useGameActions();
  const { setup, life, moves } = game;
  const result = useMemo(() => resultOf(game), [game]);
  const rival = setup.mode.kind === 'challenge' ? setup.mode.rival : undefined;
  const results = useResults(result);
  const recorded = results.answer?.ok ? results.answer.value : undefined;
  // If another tab finished this game first, its result is the one that counts.
  const counted = recorded?.find(({ id }) => id === result?.id) ?? result;

  useEffect(() => {
    if (recorded || !result) forgetSaved();
  }, [recorded, result, forgetSaved]);

  return (
    <div className={styles.screen}>
      <Stack>
        <section className={styles.summary}>
          {/* The focus starts here, not on a button that a last key press would set off. */}
          <h1 ref={focusOnArrival} tabIndex={-1} aria-describedby="final-count">
            {result ? text.title : text.practiceTitle}
          </h1>
          <p id="final-count" className={styles.count}>
            <b data-testid="words-found">{format.bare(life.words)}</b> {text.wordsFound(life.words)}
          </p>
          {counted && <Standing result={counted} rival={rival} results={results} />}
          <Button
            look="hero"
            icon="play"
            onClick={() => void start({ kind: result ? 'classic' : 'practice' }, setup.source)}
          >
            {text.playAgain}
          </Button>
          <Button look="quiet" onClick={leave}>
            {text.changeOptions}
          </Button>
        </section>

        {counted && counted.words > 0 && <PostScore result={counted} />}
      </Stack>

      <Stack>
        <MissedWord game={game} />
        <WordTimes game={game} />
      </Stack>

      {result && (
        <Stack>
          <Card title={text.challenge}>
            <p className="muted">{text.challengeNote}</p>
            <ShareLink
              label={text.challengeLink}
              hash={ADDRESSES.challenge + encodeChallenge({ ...setup, moves })}
            />
          </Card>
          <Card title={text.chart}>
            <LifeChart moves={moves} rival={rival} />
          </Card>
        </Stack>
      )}
    </div>
  );
}

function MissedWord({ game: { board } }: { game: Game }): ReactNode {
  const text = useMessages().game.over;
  const word = board.word.join('');
  const [first = 0] = board.path;
  return (
    <Card title={text.missed}>
      <p className={styles.missed} translate="no">
        {word}
      </p>
      <BoardPicture
        letters={board.letters}
        path={board.path}
        label={text.missedPath(word, rowOf(first) + 1, columnOf(first) + 1)}
      />
    </Card>
  );
}

function WordTimes({ game }: { game: Game }): ReactNode {
  const {
    format,
    game: { over: text },
  } = useMessages();
  const words = useMemo(() => foundWords(game), [game]);
  return (
    <Card title={text.wordTimes}>
      {words.length === 0 ? (
        <p className="muted">{text.noWords}</p>
      ) : (
        <ol className={styles.words}>
          {Array.from(words.entries(), ([place, { word, took }]) => (
            <li key={place}>
              <b translate="no">{word}</b> <span className="muted">{format.seconds(took)}</span>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
