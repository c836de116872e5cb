import { useId, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Step } from '../../domain/scores/views/history.ts';
import type { ChangesStore } from '../../state/scores/changes.ts';
import { createUndoStore, stepsAfter } from '../../state/scores/undo.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import { describeLine, whereAndWhen } from './history/describe.ts';
import styles from './UndoBar.module.css';

const NO_STEPS = { undo: [], redo: [] };

/** This device's latest change, beside the button that takes it back. */
export function UndoBar({ changes }: { changes: ChangesStore }): ReactNode {
  const words = useMessages();
  const text = words.scores.history;
  const { newId } = useServices().platform;
  const [store] = useState(() => createUndoStore(changes, newId));
  const { pending, take } = useStore(store);
  const { problem } = useStore(changes);
  const saved = useView({ view: 'undo' }).value;
  const { undo, redo } = stepsAfter(saved ?? NO_STEPS, pending);
  const [[latest], [undone]] = [undo, redo];
  const canUndo = latest && !latest.line.fixed;
  const undoButton = useRef<HTMLButtonElement>(null);
  const descriptionId = useId();
  const describe = ({ line }: Step): string => describeLine(line, words);

  return (
    <div className={styles.bar}>
      {problem && <HallNotice problem={problem} />}
      <p id={descriptionId} role="status">
        {latest && <b>{describe(latest)}</b>}
        <span className="muted">
          {!latest && saved && text.nothingToUndo}
          {latest &&
            (latest.line.fixed ? text.fixed[latest.line.fixed] : whereAndWhen(latest.line, words))}
        </span>
      </p>
      {/* Redo stands before Undo, so that it does not move Undo from under a finger when it appears. */}
      {undone && (
        <IconButton
          icon="redo"
          label={text.redo}
          title={`${text.redo}: ${describe(undone)}`}
          onClick={() => {
            if (redo.length === 1) undoButton.current?.focus();
            void take(undone);
          }}
        />
      )}
      <Button
        ref={undoButton}
        icon="undo"
        aria-describedby={descriptionId}
        aria-disabled={!canUndo}
        onClick={() => canUndo && void take(latest)}
      >
        {text.undo}
      </Button>
    </div>
  );
}
