import { useEffect, useMemo, type ReactNode } from 'react';
import type { Game } from '../../domain/game/game.ts';
import { encodeChallenge } from '../../domain/game/links.ts';
import { resultOf, type GameResult } from '../../domain/game/results.ts';
import { isTimed } from '../../domain/game/setup.ts';
import { Button } from '../controls/Button.tsx';
import { focusOnArrival } from '../controls/focus.ts';
import { Card, Stack } from '../controls/Layout.tsx';
import { ShareLink } from '../controls/ShareLink.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import styles from './GameOver.module.css';
import { LifeChart } from './LifeChart.tsx';
import { PostScore } from './PostScore.tsx';
import { Standing } from './Standing.tsx';
import { useGameActions } from './useGame.ts';
import { useResults } from './useResults.ts';
import { WordRecap } from './WordRecap.tsx';

export default function GameOver({ game }: { game: Game }): ReactNode {
  const result = useMemo(() => resultOf(game), [game]);
  return result ? <AfterTimedGame game={game} result={result} /> : <AfterPractice game={game} />;
}

function AfterTimedGame({ game, result }: { game: Game; result: GameResult }): ReactNode {
  const { gameOver: text } = useMessages('gameOver');
  const { forgetSaved } = useGameActions();
  const { setup, moves } = game;
  const rival = setup.mode.kind === 'challenge' ? setup.mode.rival : undefined;
  const results = useResults(result);
  const recorded = results.answer?.ok ? results.answer.value : undefined;
  // If another tab finished this game first, its result is the one that counts.
  const counted = recorded?.find(({ id }) => id === result.id) ?? result;

  useEffect(() => {
    if (recorded) forgetSaved();
  }, [recorded, forgetSaved]);

  return (
    <div className={styles.screen}>
      <Stack>
        <Summary title={text.title} game={game}>
          <Standing result={counted} rival={rival} results={results} />
        </Summary>
        {counted.words > 0 && <PostScore result={counted} />}
      </Stack>
      <WordRecap game={game} />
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
    </div>
  );
}

function AfterPractice({ game }: { game: Game }): ReactNode {
  const { gameOver: text } = useMessages('gameOver');
  const { forgetSaved } = useGameActions();
  useEffect(() => forgetSaved(), [forgetSaved]);

  return (
    <div className={styles.narrowScreen}>
      <Summary title={text.practiceTitle} game={game} />
      <WordRecap game={game} />
    </div>
  );
}

interface SummaryProps {
  readonly title: string;
  readonly game: Game;
  readonly children?: ReactNode;
}

function Summary({ title, game: { setup, life }, children }: SummaryProps): ReactNode {
  const { format, gameOver: text } = useMessages('gameOver');
  const { start, leave } = useGameActions();
  const kind = isTimed(setup) ? 'classic' : 'practice';

  return (
    <section className={styles.summary}>
      {/* The focus starts here, not on a button that a last key press would set off. */}
      <h1 ref={focusOnArrival} tabIndex={-1} aria-describedby="final-count">
        {title}
      </h1>
      <p id="final-count" className={styles.count}>
        <b data-testid="words-found">{format.bare(life.words)}</b> {text.wordsFound(life.words)}
      </p>
      {children}
      <Button look="hero" icon="play" onClick={() => void start({ kind }, setup.source)}>
        {text.playAgain}
      </Button>
      <Button look="quiet" onClick={leave}>
        {text.changeOptions}
      </Button>
    </section>
  );
}
