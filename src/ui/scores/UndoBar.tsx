import { useId, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Step, UndoView } from '../../domain/scores/views/history.ts';
import { appendRequest } from '../../protocol/messages.ts';
import { createChangesStore, type ChangesState } from '../../state/scores/changes.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import { describeLine, whereAndWhen } from './history/describe.ts';
import styles from './UndoBar.module.css';

const NO_STEPS = { undo: [], redo: [] };

/** A step that has been clicked, with the id of the void that is being saved for it. */
type Taken = Step & { readonly id: string };

/** Sends a change from a page that has an Undo bar, which then says why the change failed. */
export function usePageSend(): ChangesState['send'] {
  return useServices().feature(createChangesStore).getState().send;
}

/** This device's latest change, beside the button that takes it back. */
export function UndoBar(): ReactNode {
  const words = useMessages();
  const text = words.scores.history;
  const { platform, feature } = useServices();
  const { problem, send } = useStore(feature(createChangesStore));
  const [pending, setPending] = useState<readonly Taken[]>([]);
  const saved = useView({ view: 'undo' }).value;
  const { undo, redo } = stepsAfter(saved ?? NO_STEPS, pending);
  const [[latest], [undone]] = [undo, redo];
  const canUndo = latest && !latest.line.fixed;
  const undoButton = useRef<HTMLButtonElement>(null);
  const descriptionId = useId();
  const describe = ({ line }: Step): string => describeLine(line, words);

  async function take(step: Step): Promise<void> {
    const taken = { ...step, id: platform.newId() };
    setPending((steps) => [...steps, taken]);
    await send(appendRequest(taken.id, { kind: 'void', entry: step.target }));
    setPending((steps) => steps.filter((each) => each !== taken));
  }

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

/** The steps as they will be once those on their way are saved, so that quick clicks each count. */
function stepsAfter(saved: UndoView, pending: readonly Taken[]): UndoView {
  return pending.reduce(({ undo, redo }, { id, target, line }) => {
    const change = line.entry.id;
    const others = (steps: readonly Step[]): Step[] =>
      steps.filter((step) => step.line.entry.id !== change);
    return target === change
      ? { undo: others(undo), redo: [{ target: id, line }, ...others(redo)] }
      : { undo: [{ target: change, line }, ...others(undo)], redo: others(redo) };
  }, saved);
}
