import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { HallSettings } from '../../domain/scores/settings.ts';
import { canDiscard, createOutbox, isSaving } from '../../state/scores/outbox.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/presses.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { ItemList } from '../controls/ItemList.tsx';
import { useMessages, useServices } from '../services.ts';
import styles from './EntryForm.module.css';
import { ScoreItem } from './ScoreItem.tsx';
import { scoreParts } from './wording.ts';

/** The outbox: scores that are being saved, that were refused, or that wait for a connection. */
export function UnsavedScores({ hall }: { hall: HallSettings }): ReactNode {
  const words = useMessages();
  const text = words.scores;
  const { scores, delay, retry, sendToThisHall, discard } = useStore(
    useServices().feature(createOutbox),
  );
  const saving = scores.filter(isSaving);
  const waiting = scores.filter(({ isLate, refusal }) => isLate && !refusal);

  return (
    <>
      {saving.length > 0 && <p className={styles.saving}>{text.saving(saving.length)}</p>}
      {scores.map(
        ({ id, intent, refusal }) =>
          refusal && (
            <HallNotice
              key={id}
              problem={refusal}
              subject={text.notSaved(scoreParts(intent, hall, words).join(' · '))}
              actions={
                <>
                  <Button
                    onClick={firstClickOnly(
                      () => void (refusal === 'other-hall' ? sendToThisHall : retry)(id),
                    )}
                  >
                    {refusal === 'other-hall' ? text.sendHere : text.retry}
                  </Button>
                  <Button onClick={firstClickOnly(() => void discard(id))}>{text.dismiss}</Button>
                </>
              }
            />
          ),
      )}
      {waiting.length > 0 && (
        <>
          <h2>{text.outbox.title}</h2>
          <p className="muted" role="status">
            {text.outbox.note(waiting.length)}
          </p>
          {delay === 'server-full' && <HallNotice problem={delay} />}
          <ItemList label={text.outbox.title}>
            {waiting.map((score) => (
              <ScoreItem key={score.id} intent={score.intent} hall={hall}>
                {canDiscard(score) && (
                  <IconButton
                    icon="trash"
                    label={text.outbox.delete(score.intent.name)}
                    onClick={firstClickOnly(() => void discard(score.id))}
                  />
                )}
              </ScoreItem>
            ))}
          </ItemList>
        </>
      )}
    </>
  );
}
