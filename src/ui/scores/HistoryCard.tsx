import { useState, type ReactNode } from 'react';
import type { HistoryEntry } from '../../domain/scores/hall.ts';
import { MOST_CHANGES_KEPT } from '../../domain/scores/history.ts';
import { Button } from '../controls/Button.tsx';
import { Card } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { describeDeed, whereAndWhen } from './describeChange.ts';
import styles from './HistoryCard.module.css';

const SHOWN_AT_FIRST = 5;
const SHOWN_MORE = 25;

export function HistoryCard({ history }: { history: readonly HistoryEntry[] }): ReactNode {
  const messages = useMessages('scores');
  const text = messages.scores.history;
  const [shown, setShown] = useState(SHOWN_AT_FIRST);

  return (
    <Card title={text.title}>
      <p className="muted">{history.length === 0 ? text.nothing : text.kept(MOST_CHANGES_KEPT)}</p>
      {history.length > 0 && (
        <ol className={styles.entries}>
          {history.slice(0, shown).map((entry) => {
            const deed = describeDeed(entry.deed, messages);
            return (
              <li key={entry.id}>
                <p>{entry.undoneAt === null ? deed : <s>{deed}</s>}</p>
                <p className="muted">
                  {whereAndWhen(entry, messages)}
                  {entry.undoneAt !== null && <b> · {text.undone(entry.undoneAt)}</b>}
                </p>
              </li>
            );
          })}
        </ol>
      )}
      {history.length > shown && (
        <Button onClick={() => setShown(shown + SHOWN_MORE)}>{messages.shell.showMore}</Button>
      )}
    </Card>
  );
}
