import { useMemo, type ReactNode } from 'react';
import type { Game } from '../../../domain/game/game.ts';
import { encodeChallenge } from '../../../domain/game/links.ts';
import { emojiRow, foundWords } from '../../../domain/game/recap.ts';
import { isReplay } from '../../../domain/game/records.ts';
import type { GameResult } from '../../../domain/game/results.ts';
import { rivalOf } from '../../../domain/game/setup.ts';
import { Button } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Card, Stack } from '../../controls/Layout.tsx';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { ADDRESSES, fullLink } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { listName } from '../listName.ts';
import { PostScore } from '../PostScore.tsx';
import { useResults } from '../useResults.ts';
import styles from './GameOver.module.css';
import { LifeChart } from './LifeChart.tsx';
import { Outcome } from './Outcome.tsx';
import { Standing } from './Standing.tsx';
import { Summary } from './Summary.tsx';
import { WordRecap } from './WordRecap.tsx';

export function AfterTimedGame({ game, result }: { game: Game; result: GameResult }): ReactNode {
  const { game: gameText, format, gameOver: text } = useMessages('gameOver');
  const { answer, results } = useResults();
  const { setup, moves } = game;
  const rival = rivalOf(setup);
  const isRecorded = results.some(({ id }) => id === result.id);
  const wasReplay = isReplay(results, result);
  // Whether it is a replay is known once it is recorded. If results cannot be read, it may be posted.
  const mayPost = result.words > 0 && (isRecorded ? !wasReplay : answer?.ok === false);

  const hash = ADDRESSES.challenge + encodeChallenge({ ...setup, moves, answers: rival });
  const squares = useMemo(() => emojiRow(foundWords(game)), [game]);
  const message = [
    `Arcade Night · ${gameText.modes[result.mode]} · ${format.day(result.day)}`,
    `${gameText.words(result.words)} · ${listName(setup.source, gameText)}${wasReplay ? ` · ${text.replay}` : ''}`,
    squares,
    fullLink(hash),
  ].join('\n');

  return (
    <div className={styles.screen}>
      <Stack>
        <Summary title={text.title} game={game}>
          {rival && <Outcome own={result.words} rival={rival} />}
          <Standing result={result} />
          <ShareResult message={message} />
        </Summary>
        {mayPost && <PostScore result={result} />}
      </Stack>
      <WordRecap game={game} />
      <Stack>
        <Card title={rival ? text.reply : text.challenge}>
          <p className="muted">{rival ? text.replyNote : text.challengeNote}</p>
          <ShareLink label={text.challengeLink} hash={hash} />
        </Card>
        <Card title={text.chart}>
          <LifeChart moves={moves} rival={rival} />
        </Card>
      </Stack>
    </div>
  );
}

function ShareResult({ message }: { message: string }): ReactNode {
  const { gameOver: text } = useMessages('gameOver');
  const { share } = useServices().platform.clipboard;
  if (!share) return <CopyButton label={text.shareResult} text={message} />;
  return (
    <Button icon="share" onClick={() => share({ text: message })}>
      {text.shareResult}
    </Button>
  );
}
