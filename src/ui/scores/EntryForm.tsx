import { useDeferredValue, useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { readWholeNumber } from '../../domain/numbers.ts';
import type { ScoreBoard } from '../../domain/scores/board.ts';
import { findPlayer, readName } from '../../domain/scores/names.ts';
import { search, type Standing } from '../../domain/scores/ranking.ts';
import type { HallProblem } from '../../state/scores/hallRecords.ts';
import type { Outcome } from '../../state/scores/scores.ts';
import { Button } from '../controls/Button.tsx';
import { Field } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Form } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './EntryForm.module.css';

const MOST_SUGGESTIONS = 8;

interface Props {
  readonly players: ScoreBoard;
  readonly standings: readonly Standing[];
  readonly onEnter: (name: string, points: number) => Promise<Outcome>;
}

/** Each edit makes a new one, so a save can tell its own text from the same text typed again. */
interface Typed {
  readonly text: string;
}

interface Failure {
  readonly name: string;
  readonly points: number;
  readonly problem: HallProblem;
}

export function EntryForm({ players, standings, onEnter }: Props): ReactNode {
  const { scores: text, shell } = useMessages('scores');
  const [typedName, setTypedName] = useState<Typed>({ text: '' });
  const [typedPoints, setTypedPoints] = useState<Typed>({ text: '' });
  const [showsProblems, setShowsProblems] = useState(false);
  const [failures, setFailures] = useState<readonly Failure[]>([]);
  const nameField = useRef<HTMLInputElement>(null);
  const pointsField = useRef<HTMLInputElement>(null);
  const beingSaved = useRef(new Set<Typed>());
  const listId = useId();

  const name = readName(typedName.text);
  const points = readWholeNumber(typedPoints.text);
  // Both deferred, so that neither typing nor a saved entry waits for a search of the whole board.
  const query = useDeferredValue(name.ok ? name.value : '');
  const searched = useDeferredValue(standings);
  const matches = useMemo(() => (query ? search(searched, query) : []), [searched, query]);
  const known = matches.length > 0 ? findPlayer(players, query) : undefined;

  async function enter(): Promise<void> {
    setShowsProblems(!name.ok || !points.ok);
    // Selected, so that the next name can be typed over this one while it is still being saved.
    selectAll(name.ok && !points.ok ? pointsField.current : nameField.current);
    if (!name.ok || !points.ok || beingSaved.current.has(typedPoints)) return;

    beingSaved.current.add(typedPoints);
    const outcome = await onEnter(name.value, points.value);
    beingSaved.current.delete(typedPoints);

    // A score that was not saved stays named on screen until that player's next entry.
    const entry = { name: name.value, points: points.value };
    setFailures((earlier) => [
      ...earlier.filter((failure) => failure.name !== entry.name),
      ...(outcome.ok ? [] : [{ ...entry, problem: outcome.problem }]),
    ]);
    if (!outcome.ok) return;
    setTypedName((now) => (now === typedName ? { text: '' } : now));
    setTypedPoints((now) => (now === typedPoints ? { text: '' } : now));
  }

  return (
    <Card>
      <Form className={styles.form} onSubmit={() => void enter()}>
        <Field
          ref={nameField}
          label={text.player}
          list={listId}
          value={typedName.text}
          enterKeyHint="next"
          problem={showsProblems && !name.ok ? text.nameProblems[name.problem] : undefined}
          onChange={({ target }) => setTypedName({ text: target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            selectAll(pointsField.current);
          }}
        />
        <Field
          ref={pointsField}
          label={text.points}
          value={typedPoints.text}
          enterKeyHint="done"
          problem={showsProblems && !points.ok ? shell.numberProblems[points.problem] : undefined}
          onChange={({ target }) => setTypedPoints({ text: target.value })}
        />
        <Button type="submit" look="primary">
          {text.add}
        </Button>
        <datalist id={listId}>
          {matches.slice(0, MOST_SUGGESTIONS).map((match) => (
            <option key={match.name}>{match.name}</option>
          ))}
        </datalist>
      </Form>
      {known !== undefined && (
        <p className="muted">{text.willAdd(known, players.get(known) ?? 0)}</p>
      )}
      {failures.map((failure) => (
        <HallNotice
          key={failure.name}
          problem={failure.problem}
          subject={text.notSaved(failure.name, failure.points)}
        />
      ))}
    </Card>
  );
}

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}
