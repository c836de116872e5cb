import type { ReactNode } from 'react';
import { dayOf } from '../../../domain/calendar.ts';
import { isReplay, statistics } from '../../../domain/game/records.ts';
import { dailyStreaks, type Results } from '../../../domain/game/results.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { StorageNotice } from '../../controls/StorageNotice.tsx';
import { useMessages, useServices } from '../../services.ts';
import { useResults } from '../useResults.ts';
import styles from './StatisticsDialog.module.css';

const LATEST_SHOWN = 5;

export default function StatisticsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const text = useMessages('statistics').statistics;
  const { game } = useMessages();
  const { answer, discard } = useResults();
  return (
    <Dialog title={game.statistics} onClose={onClose}>
      {!answer && <Loading />}
      {answer?.ok === false && (
        <StorageNotice problem={answer.problem} onDiscard={() => void discard()} />
      )}
      {answer?.ok &&
        (answer.value.length > 0 ? <Figures results={answer.value} /> : <p>{text.empty}</p>)}
    </Dialog>
  );
}

function Figures({ results }: { results: Results }): ReactNode {
  const { format, game, statistics: text } = useMessages('statistics');
  const { clock } = useServices().platform;
  const { games, words, best, average, accuracy } = statistics(results);
  const latest = results.slice(-LATEST_SHOWN).toReversed();
  const figures = [
    [text.games, format.number(games)],
    [text.best, format.number(best)],
    [text.average, format.number(average, 1)],
    [text.words, format.number(words)],
    [text.accuracy, format.percent(accuracy)],
    [text.streak, format.number(dailyStreaks(results, dayOf(clock.now())).current)],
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
      <h3>{text.recent}</h3>
      <ol className={styles.latest}>
        {latest.map((result) => (
          <li key={result.id}>
            <span className="muted">
              {format.dateTime(result.startedAt)} · {game.modes[result.mode]} ·{' '}
              {game.lists[result.list]}
              {isReplay(results, result) && ` · ${text.replay}`}
            </span>
            <b>{game.words(result.words)}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
