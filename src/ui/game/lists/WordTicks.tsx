import { useState, type ReactNode } from 'react';
import { excerpt } from '../../../domain/text.ts';
import type { ListEditorState } from '../../../state/game/listEditor.ts';
import { Button } from '../../controls/Button.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { useMessages } from '../../services.ts';
import styles from './OwnWords.module.css';

const AT_A_TIME = 100;

/** What the reader made of the text, and the means to overrule it. */
export function WordTicks({ editor }: { editor: ListEditorState }): ReactNode {
  const { ownWords: text } = useMessages();
  const { list, proposal, tick, countColumn, takeCluesFrom, splitAtSpaces } = editor;
  const { candidates, columns, clueColumn, splitsAtSpaces, leftOut } = proposal;

  return (
    <>
      {columns.length > 1 && (
        <fieldset className={styles.ticks}>
          <legend>{text.columns}</legend>
          {columns.map(({ sample, counts }, column) => (
            <Tick
              key={column}
              label={text.column(column + 1, excerpt(sample.join(', ')))}
              isTicked={counts}
              onChange={(on) => countColumn(column, on)}
            />
          ))}
        </fieldset>
      )}
      {columns.length > 1 && (
        <fieldset className={styles.ticks}>
          <legend>{text.clues}</legend>
          {/* The first column comes last, since it is the one that is least often the clues. */}
          {[...[...columns.keys()].slice(1), 0].map((column) => (
            <Tick
              key={column}
              label={text.cluesFrom(column + 1)}
              isTicked={column === clueColumn}
              onChange={(on) => takeCluesFrom(on ? column : null)}
            />
          ))}
        </fieldset>
      )}
      {splitsAtSpaces !== null && (
        <Switch label={text.splitsAtSpaces} checked={splitsAtSpaces} onChange={splitAtSpaces} />
      )}
      {candidates.length > 0 && (
        <fieldset className={styles.words}>
          <legend>{text.words}</legend>
          {candidates.map(({ word, isTicked }) => (
            <Tick key={word} label={word} isTicked={isTicked} onChange={(on) => tick(word, on)} />
          ))}
        </fieldset>
      )}
      <Findings
        title={text.cluesReady(list.clues.filter(Boolean).length)}
        items={list.clues.map((clue, place) => ({ clue, word: list.words[place] ?? '' }))}
        describe={({ clue, word }) => `${clue || text.noClue} → ${word}`}
      />
      <p role="status">
        <b>{text.ready(list.words.length)}</b>
      </p>
      <Findings
        title={text.leftOut(leftOut.length)}
        items={leftOut}
        describe={({ entry, problem }) => `${excerpt(entry)} – ${text.problems[problem]}`}
      />
    </>
  );
}

function Tick(props: {
  label: string;
  isTicked: boolean;
  onChange: (on: boolean) => void;
}): ReactNode {
  return (
    <label translate="no">
      <input
        type="checkbox"
        checked={props.isTicked}
        onChange={({ target }) => props.onChange(target.checked)}
      />
      {props.label}
    </label>
  );
}

interface FindingsProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly describe: (item: Item) => string;
}

/** Lists what was left out of a pasted text, or noticed in it. However long the list, all of it can be reached. */
function Findings<Item>({ title, items, describe }: FindingsProps<Item>): ReactNode {
  const { shell } = useMessages();
  const [shown, setShown] = useState(AT_A_TIME);
  if (items.length === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must scroll it
    <section className={styles.findings} aria-label={title} tabIndex={0}>
      <h3>{title}</h3>
      <ul>
        {items.slice(0, shown).map((item, place) => (
          <li key={place}>{describe(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>{shell.showMore}</Button>
      )}
    </section>
  );
}
