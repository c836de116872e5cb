import { useState, type ReactNode } from 'react';
import { sourceOf, type OwnList } from '../../../domain/game/ownLists.ts';
import { bestGame, bestLesson } from '../../../domain/game/records.ts';
import { listOf } from '../../../domain/game/results.ts';
import type { ListEditorState } from '../../../state/game/listEditor.ts';
import { Button } from '../../controls/Button.tsx';
import { ConfirmDialog } from '../../controls/ConfirmDialog.tsx';
import { Select } from '../../controls/Field.tsx';
import { Row } from '../../controls/Layout.tsx';
import { useMessages, usePreferences } from '../../services.ts';
import { ownListName } from '../listName.ts';
import { useResults } from '../useResults.ts';

/** Which of the kept lists is being edited. */
export function ListPicker({ editor }: { editor: ListEditorState }): ReactNode {
  const { ownWords: text } = useMessages();
  const { lists } = usePreferences();
  const [isAsking, setIsAsking] = useState(false);
  const { list, original, open, undo, remove } = editor;
  const kept = lists.find(({ id }) => id === list.id);
  const options = lists.map((each) => [each.id, ownListName(each)] as const);

  return (
    <>
      <Select
        label={text.lists}
        value={list.id}
        options={kept ? options : [...options, [list.id, text.newList]]}
        onChange={open}
      />
      <Row>
        <Button icon="plus" disabled={!kept} onClick={() => open()}>
          {text.newList}
        </Button>
        <Button icon="trash" disabled={!kept} onClick={() => setIsAsking(true)}>
          {text.remove}
        </Button>
        <Button icon="undo" disabled={!original} onClick={undo}>
          {text.undo}
        </Button>
      </Row>
      {kept && <Bests list={kept} />}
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
    </>
  );
}

function Bests({ list }: { list: OwnList }): ReactNode {
  const { gameOver: text } = useMessages();
  const { results } = useResults();
  const on = listOf(sourceOf(list));
  const words = bestGame(results, on);
  const lesson = bestLesson(results, on);
  return (
    <>
      {lesson && <p className="muted">{text.bestLesson(lesson.time ?? 0, lesson.hints)}</p>}
      {words > 0 && <p className="muted">{text.best(words)}</p>}
    </>
  );
}
