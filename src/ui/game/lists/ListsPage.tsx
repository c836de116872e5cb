import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { MAX_OWN_WORDS } from '../../../domain/game/ownWords.ts';
import { MAX_LIST_NAME_LENGTH } from '../../../domain/game/setup.ts';
import { createListEditor } from '../../../state/game/listEditor.ts';
import { Button } from '../../controls/Button.tsx';
import { Field, TextArea } from '../../controls/Field.tsx';
import { Card, Stack } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages, useServices } from '../../services.ts';
import { ownListName } from '../listName.ts';
import { Preview } from '../worksheet/Preview.tsx';
import { PrintCard } from '../worksheet/PrintCard.tsx';
import { ListPicker } from './ListPicker.tsx';
import styles from './ListsPage.module.css';
import { PlayCard } from './PlayCard.tsx';
import { WordRows } from './WordRows.tsx';

/** The teacher's page: the list, the sheet of paper that it makes, and the ways to hand it out. */
export default function ListsPage(): ReactNode {
  const { game, ownWords: text } = useMessages();
  const services = useServices();
  const [store] = useState(() => createListEditor(services));
  const editor = useStore(store);
  const { list, read, replaced, type, choose, open, watch } = editor;
  useEffect(() => watch(), [watch]);

  return (
    <div className={styles.page}>
      <Card>
        <h1>{game.lists.own}</h1>
        <ListPicker editor={editor} />
        <TextArea
          label={text.field}
          rows={4}
          dir="auto"
          placeholder={text.example}
          problem={read.isTooLong ? text.tooMany(MAX_OWN_WORDS) : undefined}
          value={list.draft.text}
          onChange={({ target }) => type(target.value)}
        />
        {replaced && (
          <Notice
            tone="info"
            actions={<Button onClick={() => open(replaced.id)}>{text.backToList}</Button>}
          >
            {text.keptBeside(ownListName(replaced))}
          </Notice>
        )}
        <Field
          label={text.name}
          value={list.name}
          maxLength={MAX_LIST_NAME_LENGTH}
          onChange={({ target }) => choose({ name: target.value })}
        />
        <WordRows editor={editor} />
      </Card>
      <Preview editor={editor} />
      <Stack>
        <PrintCard editor={editor} />
        {list.words.length > 0 && <PlayCard editor={editor} />}
      </Stack>
    </div>
  );
}
