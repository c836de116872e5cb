import type { ReactNode } from 'react';
import { dayOf } from '../../../domain/calendar.ts';
import { MEDAL_WORDS } from '../../../domain/game/medals.ts';
import { isPuzzle } from '../../../domain/game/modes.ts';
import { isReplay, statistics, type Statistics } from '../../../domain/game/records.ts';
import { dailyStreaks, type GameResult, type Results } from '../../../domain/game/results.ts';
import { IconButton } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { StorageNotice } from '../../controls/StorageNotice.tsx';
import { useMessages, useServices } from '../../services.ts';
import { Stars } from '../Stars.tsx';
import { MedalIcon } from '../MedalIcon.tsx';
import { useGameActions } from '../useGame.ts';
import { useResults } from '../useResults.ts';
import styles from './StatisticsDialog.module.css';

const LATEST_SHOWN = 10;

export function StatisticsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { game, statistics: text } = useMessages();
  const { answer, results, discard } = useResults();
  const latest = results.slice(-LATEST_SHOWN).toReversed();
  return (
    <Dialog title={game.statistics} onClose={onClose}>
      {!answer && <Loading />}
      {answer?.ok === false && (
        <StorageNotice problem={answer.problem} onDiscard={() => void discard()} />
      )}
      {answer?.ok && results.length === 0 && <p>{text.empty}</p>}
      {results.length > 0 && (
        <>
          <Figures results={results} />
          <h3>{text.recent}</h3>
          <ItemList label={text.recent}>
            {latest.map((result) => (
              <Played key={result.id} result={result} wasReplay={isReplay(results, result)} />
            ))}
          </ItemList>
        </>
      )}
    </Dialog>
  );
}

function Figures({ results }: { results: Results }): ReactNode {
  const { format, statistics: text } = useMessages();
  const { clock } = useServices().platform;
  const { games, words, best, average, accuracy, puzzles, spread } = statistics(results);
  const { current, longest } = dailyStreaks(results, dayOf(clock.now()));
  const ofTimedGames = [
    [text.games, format.number(games)],
    [text.best, format.number(best)],
    [text.average, format.number(average, 1)],
    [text.words, format.number(words)],
    [text.accuracy, format.percent(accuracy)],
  ];
  const figures = [
    ...(games > 0 ? ofTimedGames : []),
    [text.puzzles, format.number(puzzles)],
    [text.streak, format.number(current)],
    [text.longestStreak, format.number(longest)],
  ];

  return (
    <>
      <dl className={styles.figures}>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {games > 0 && <Spread spread={spread} />}
    </>
  );
}

function Spread({ spread }: Pick<Statistics, 'spread'>): ReactNode {
  const { format, game, statistics: text } = useMessages();
  const max = Math.max(...spread.map(({ games }) => games));
  return (
    <>
      <h3>{text.spread}</h3>
      <dl className={styles.spread}>
        {spread.map(({ medal, games }) => (
          <div key={medal ?? 'none'}>
            <dt>
              {medal && <MedalIcon medal={medal} />}
              {medal ? text.fromWords(game.medals[medal], MEDAL_WORDS[medal]) : text.noMedal}
            </dt>
            <dd>
              <i style={{ width: `${(games / max) * 80}%`, color: medal && `var(--${medal})` }} />
              {format.number(games)}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Played({ result, wasReplay }: { result: GameResult; wasReplay: boolean }): ReactNode {
  const { format, game, gameOver, statistics: text } = useMessages();
  const { reopen } = useGameActions();
  const when = format.dateTime(result.startedAt);
  const facts = [
    when,
    game.modes[result.mode],
    game.lists[result.list],
    wasReplay && gameOver.replay,
  ];
  return (
    <Item
      title={isPuzzle(result) ? <Stars hints={result.hints} /> : <b>{game.words(result.words)}</b>}
      note={facts.filter(Boolean).join(' · ')}
    >
      {result.game && (
        <IconButton icon="forward" label={text.open(when)} onClick={() => void reopen(result)} />
      )}
    </Item>
  );
}
