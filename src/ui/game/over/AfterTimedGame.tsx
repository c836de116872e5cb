import type { ReactNode } from 'react';
import type { Game } from '../../../domain/game/game.ts';
import { replay } from '../../../domain/game/life.ts';
import { encodeChallenge } from '../../../domain/game/links.ts';
import { MEDAL_WORDS, medalFor, nextMedal } from '../../../domain/game/medals.ts';
import { emojiRow, foundWords } from '../../../domain/game/recap.ts';
import { countedTry } from '../../../domain/game/records.ts';
import type { GameResult } from '../../../domain/game/results.ts';
import { rivalOf } from '../../../domain/game/setup.ts';
import { Card, Stack } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { ADDRESSES, fullLink } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { listName } from '../listName.ts';
import { MedalIcon } from '../MedalIcon.tsx';
import { PostScore } from '../PostScore.tsx';
import { useResults } from '../useResults.ts';
import styles from './GameOver.module.css';
import { outcomeOf } from './outcome.ts';
import { ShareResult } from './ShareResult.tsx';
import { PersonalBest } from './PersonalBest.tsx';
import { Summary } from './Summary.tsx';
import { WordRecap } from './WordRecap.tsx';

const MEDAL_EMOJI = { bronze: '🥉', silver: '🥈', gold: '🥇' };

export function AfterTimedGame({ game, result }: { game: Game; result: GameResult }): ReactNode {
  const { game: gameText, format, gameOver: text } = useMessages();
  const { answer, results } = useResults();
  const { setup } = game;
  const rival = rivalOf(setup);
  // Whether it is a replay is known once it is recorded. If results cannot be read, it counts.
  const isSettled = results.some(({ id }) => id === result.id) || answer?.ok === false;
  const counted = countedTry(results, result);
  const isReplay = counted.id !== result.id;
  const duel = rival && { own: counted.words, rival: replay(rival).words };

  // A link always holds the first try, so that a replay cannot beat a rival.
  const sent = isSettled && counted.game?.moves;
  const hash =
    sent && ADDRESSES.challenge + encodeChallenge({ ...setup, moves: sent, answers: rival });
  const medal = medalFor(result.words);
  const next = nextMedal(result.words);
  const score = [
    medal && `${MEDAL_EMOJI[medal]} ${gameText.medals[medal]}`,
    gameText.words(result.words),
    listName(setup.source, gameText),
    isReplay && text.replay,
  ];
  const lines = [
    `Arcade Night · ${gameText.modes[result.mode]} · ${format.day(result.day)}`,
    score.filter(Boolean).join(' · '),
    emojiRow(foundWords(game)),
    ...(hash ? [fullLink(hash)] : []),
  ];

  return (
    <div className={styles.screen}>
      <Stack>
        <Summary title={text.title} game={game}>
          {medal && (
            <p className={styles.medal}>
              <MedalIcon medal={medal} /> {gameText.medals[medal]}
            </p>
          )}
          {next && (
            <p className="muted">{text.medalTakes(gameText.medals[next], MEDAL_WORDS[next])}</p>
          )}
          {duel && (
            <Notice tone={duel.own > duel.rival ? 'good' : 'info'}>{outcomeOf(duel, text)}</Notice>
          )}
          <PersonalBest result={result} />
          <ShareResult lines={lines} />
        </Summary>
        {isSettled && !isReplay && result.words > 0 && <PostScore result={result} />}
      </Stack>
      <WordRecap game={game} />
      {hash && (
        <Card title={rival ? text.reply : text.challenge}>
          <p className="muted">
            {rival ? text.replyNote : text.challengeNote} {isReplay && text.firstTry(counted.words)}
          </p>
          <ShareLink label={text.challengeLink} hash={hash} />
        </Card>
      )}
    </div>
  );
}
