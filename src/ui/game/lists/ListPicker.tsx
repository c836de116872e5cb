import { useState, type ReactNode } from 'react';
import type { ListEditorState } from '../../../state/game/listEditor.ts';
import { IconButton } from '../../controls/Button.tsx';
import { ConfirmDialog } from '../../controls/ConfirmDialog.tsx';
import { Select } from '../../controls/Field.tsx';
import { useMessages, usePreferences } from '../../services.ts';
import { ownListName } from '../listName.ts';
import styles from './ListsPage.module.css';

/** Which of the kept lists is being edited. */
export function ListPicker({ editor }: { editor: ListEditorState }): ReactNode {
  const { ownWords: text } = useMessages();
  const { lists } = usePreferences();
  const [isAsking, setIsAsking] = useState(false);
  const { list, original, open, undo, remove } = editor;
  const kept = lists.find(({ id }) => id === list.id);
  const options = lists.map((each) => [each.id, ownListName(each)] as const);

  return (
    <div className={styles.picker}>
      <Select
        label={text.lists}
        value={list.id}
        options={kept ? options : [...options, [list.id, text.newList]]}
        onChange={open}
      />
      <IconButton icon="plus" label={text.newList} disabled={!kept} onClick={() => open()} />
      <IconButton icon="undo" label={text.undo} disabled={!original} onClick={undo} />
      <IconButton
        icon="trash"
        label={text.remove}
        disabled={!kept}
        onClick={() => setIsAsking(true)}
      />
      {kept && isAsking && (
        <ConfirmDialog
          title={ownListName(kept)}
          action={text.removeAnyway}
          onConfirm={remove}
          onClose={() => setIsAsking(false)}
        >
          {text.removeWarning}
        </ConfirmDialog>
      )}
    </div>
  );
}
