import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { makeDeck } from '../../../domain/game/deck.ts';
import { sourceOf } from '../../../domain/game/ownLists.ts';
import { dealSheets } from '../../../domain/game/worksheet/sheets.ts';
import type { ListEditorState } from '../../../state/game/listEditor.ts';
import { Row } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { useMessages } from '../../services.ts';
import { KeyPage, PupilPage } from './Worksheet.tsx';
import styles from './Worksheet.module.css';

/** The worksheet's first page, as it will print. */
export function Preview({ editor }: { editor: ListEditorState }): ReactNode {
  const { game, ownWords: text } = useMessages();
  const [showsKey, setShowsKey] = useState(false);
  const { builtInLists, choose } = editor;
  // Deferred, so that typing does not wait for the grid.
  const list = useDeferredValue(editor.list);
  const sheet = useMemo(() => {
    if (typeof builtInLists === 'string') return undefined;
    const [first] = dealSheets(makeDeck(sourceOf(list), builtInLists), list, 1);
    return first;
  }, [list, builtInLists]);
  if (builtInLists === 'failed') return <Notice tone="bad">{game.wordsFailed}</Notice>;

  const Page = showsKey ? KeyPage : PupilPage;
  return (
    <section className={styles.preview} aria-label={text.worksheet}>
      <div className={styles.paper}>
        {sheet ? <Page list={list} sheet={sheet} /> : <p className={styles.blank}>{text.blank}</p>}
      </div>
      <Row>
        <Switch
          label={text.small}
          checked={editor.list.small}
          onChange={(small) => choose({ small })}
        />
        <Switch label={text.showKey} checked={showsKey} onChange={setShowsKey} />
      </Row>
      {sheet && sheet.words.length < list.words.length && (
        <p className="muted">{text.morePages(sheet.words.length)}</p>
      )}
    </section>
  );
}
