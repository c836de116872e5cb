import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { makeDeck } from '../../../domain/game/deck.ts';
import { LEVELS, sourceOf } from '../../../domain/game/ownLists.ts';
import { dealSheets, MAX_VERSIONS } from '../../../domain/game/worksheet/sheets.ts';
import { readWholeNumber } from '../../../domain/numbers.ts';
import type { ListEditorState } from '../../../state/game/listEditor.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { Field } from '../../controls/Field.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useMessages, useServices } from '../../services.ts';
import { Printout } from './Worksheet.tsx';
import styles from './Worksheet.module.css';

/** The worksheet's settings. To print, it lays every page out beside the app, where only a printer sees them. */
export function PrintCard({ editor }: { editor: ListEditorState }): ReactNode {
  const { format, ownWords: text } = useMessages();
  const { print } = useServices().platform.page;
  const { list, builtInLists, choose } = editor;
  const [typed, setTyped] = useState(format.number(1));
  const [printout, setPrintout] = useState<ReactNode>();
  const number = readWholeNumber(typed);
  const count = number.ok && number.value <= MAX_VERSIONS ? Math.max(number.value, 0) : 0;
  const canPrint = typeof builtInLists !== 'string' && list.words.length > 0 && count > 0;

  function layOut(): void {
    if (!canPrint) return flushSync(() => setPrintout(undefined));
    const deck = makeDeck(sourceOf(list), builtInLists);
    const versions = Array.from({ length: count }, (_, at) => [...dealSheets(deck, list, at + 1)]);
    flushSync(() => setPrintout(<Printout list={list} versions={versions} />));
  }

  // The browser's own Print gives the same pages as the button.
  useEffect(() => {
    window.addEventListener('beforeprint', layOut);
    return () => window.removeEventListener('beforeprint', layOut);
  });

  return (
    <Card aria-label={text.onPaper}>
      <Choice
        label={text.level}
        value={list.level}
        options={LEVELS.map((level) => [level, text.levels[level]])}
        onChange={(level) => choose({ level })}
      />
      <div className={styles.copies}>
        <Field
          label={text.versions}
          inputMode="numeric"
          value={typed}
          problem={count > 0 ? undefined : text.badVersions(MAX_VERSIONS)}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button
          icon="shuffle"
          disabled={!canPrint}
          onClick={() => choose({ shuffles: list.shuffles + 1 })}
        >
          {text.shuffle}
        </Button>
      </div>
      <Button
        look="primary"
        icon="print"
        disabled={!canPrint}
        onClick={() => {
          layOut();
          print();
        }}
      >
        {text.print}
      </Button>
      {createPortal(printout, document.body)}
    </Card>
  );
}
