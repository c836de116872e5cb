import { memo, useId, useState, type ComponentProps, type ReactNode } from 'react';
import {
  MAX_CLUE_LENGTH,
  MAX_WORD_TEXT_LENGTH,
  problemWith,
} from '../../../domain/game/ownWords.ts';
import type { TickedRow } from '../../../domain/game/drafts.ts';
import { excerpt, tidyText } from '../../../domain/text.ts';
import type { ListEditorState } from '../../../state/game/listEditor.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Problem } from '../../controls/Field.tsx';
import { useMessages } from '../../services.ts';
import styles from './ListsPage.module.css';

/** What the reader made of the text, and the means to overrule it. */
export function WordRows({ editor }: { editor: ListEditorState }): ReactNode {
  const { game, ownWords: text } = useMessages();
  const { read, tick, readAs, editRow } = editor;
  if (read.rows.length === 0) return null;

  return (
    <>
      {read.readings.length > 1 && (
        <div>
          <p className="muted">{text.readAs}</p>
          <Choice
            label={text.readAs}
            value={read.reading}
            options={read.readings.map((reading) => [reading, text.readings[reading]])}
            onChange={readAs}
          />
        </div>
      )}
      <fieldset className={styles.rows}>
        <legend>{text.words}</legend>
        <p role="status">{game.words(read.words.length)}</p>
        {read.rows.map((row, place) => (
          <WordRow key={place} {...row} place={place} tick={tick} editRow={editRow} />
        ))}
      </fieldset>
    </>
  );
}

type RowProps = TickedRow & Pick<ListEditorState, 'tick' | 'editRow'> & { readonly place: number };

const WordRow = memo(function WordRow(props: RowProps): ReactNode {
  const { word, clue, isTicked, place, tick, editRow } = props;
  const { ownWords: text } = useMessages();
  const [typedProblem, setTypedProblem] = useState<TickedRow['problem']>();
  const problem = typedProblem ?? props.problem;
  const problemId = useId();

  /** A half-typed word that cannot be played stays out of the list. */
  function changeWord(typed: string): void {
    const changed = tidyText(typed);
    const found = changed ? problemWith(changed) : 'too-short';
    setTypedProblem(found);
    if (!found) editRow(place, { word: changed, isTicked: true, problem: undefined });
  }

  return (
    <div className={styles.row} translate="no">
      <input
        type="checkbox"
        aria-label={excerpt(word)}
        checked={isTicked}
        disabled={props.problem !== undefined}
        onChange={({ target }) => tick(word, target.checked)}
      />
      <Cell
        aria-label={text.word(place + 1)}
        aria-describedby={problemId}
        aria-invalid={problem && true}
        value={word}
        maxLength={MAX_WORD_TEXT_LENGTH}
        onType={changeWord}
        onLeave={() => setTypedProblem(undefined)}
      />
      <Cell
        aria-label={text.clueFor(excerpt(word))}
        placeholder={text.addClue}
        value={clue}
        maxLength={MAX_CLUE_LENGTH}
        onType={(typed) => editRow(place, { clue: typed.replaceAll('\t', ' ').trim() })}
      />
      <div id={problemId}>{problem && <Problem>{text.problems[problem]}</Problem>}</div>
    </div>
  );
});

interface CellProps extends ComponentProps<'input'> {
  readonly onType: (text: string) => void;
  readonly onLeave?: () => void;
}

/** While it has the focus it shows what was typed, since the list's own copy has no space at its end. */
function Cell({ value, onType, onLeave, ...input }: CellProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...input}
      dir="auto"
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        onType(target.value);
      }}
      onBlur={() => {
        setTyped(undefined);
        onLeave?.();
      }}
    />
  );
}
