import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hall } from '../../domain/scores/hall.ts';
import { createEntryFormStore } from '../../state/scores/entryForm.ts';
import { Button } from '../controls/Button.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { useMessages, useServices } from '../services.ts';
import styles from './UnsavedScores.module.css';
import { scoreText } from './wording.ts';

/** What has left the form and is not stored: on its way, or failed and waiting for a decision. */
export function UnsavedScores({ hall }: { hall: Hall }): ReactNode {
  const words = useMessages('scores');
  const text = words.scores;
  const { unsaved, retry, dismiss } = useStore(useServices().feature(createEntryFormStore));
  const onTheirWay = unsaved.filter(({ problem }) => !problem);

  return (
    <>
      {onTheirWay.length > 0 && <p className={styles.saving}>{text.saving(onTheirWay.length)}</p>}
      {unsaved.map(
        (entry) =>
          entry.problem && (
            <HallNotice
              key={entry.id}
              problem={entry.problem}
              subject={text.notSaved(scoreText(entry.intent, hall, words))}
              actions={
                <>
                  <Button onClick={() => void retry(entry)}>{text.retry}</Button>
                  <Button onClick={() => dismiss(entry)}>{text.dismiss}</Button>
                </>
              }
            />
          ),
      )}
    </>
  );
}
