import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hall } from '../../domain/scores/hall.ts';
import { createEntryFormStore } from '../../state/scores/entryForm.ts';
import { useMessages, useServices } from '../services.ts';
import { NotSaved } from './NotSaved.tsx';
import styles from './UnsavedScores.module.css';

/** What has left the form and is not stored: on its way, or failed and waiting for a decision. */
export function UnsavedScores({ hall }: { hall: Hall }): ReactNode {
  const text = useMessages('scores').scores;
  const { unsaved, retry, dismiss } = useStore(useServices().feature(createEntryFormStore));
  const onTheirWay = unsaved.filter(({ problem }) => !problem);

  return (
    <>
      {onTheirWay.length > 0 && <p className={styles.saving}>{text.saving(onTheirWay.length)}</p>}
      {unsaved.map(
        (entry) =>
          entry.problem && (
            <NotSaved
              key={entry.id}
              intent={entry.intent}
              hall={hall}
              problem={entry.problem}
              onRetry={() => void retry(entry)}
              onDismiss={() => dismiss(entry)}
            />
          ),
      )}
    </>
  );
}
