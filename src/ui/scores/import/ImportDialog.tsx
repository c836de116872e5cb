import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ScoreBoard } from '../../../domain/scores/board.ts';
import type { Board } from '../../../domain/scores/hall.ts';
import type { ImportProblem, ImportStore } from '../../../state/import/importer.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { TextArea } from '../../controls/Field.tsx';
import { Form } from '../../controls/Layout.tsx';
import { Progress } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages } from '../../services.ts';
import { boardName } from '../wording.ts';
import { ImportPreview } from './ImportPreview.tsx';

interface Props {
  readonly importer: ImportStore;
  readonly board: Board;
  readonly players: ScoreBoard;
}

export function ImportDialog({ importer, board, players }: Props): ReactNode {
  const words = useMessages('scores');
  const { draft, close, openText, readColumns, confirm } = useStore(importer);
  // Kept here, so that rows which were refused are still there to be mended.
  const [pasted, setPasted] = useState('');
  const text = useMessages('importing').importing;
  if (!draft) return null;

  // A new dialog for each step takes the focus afresh.
  return (
    <Dialog key={draft.step} title={text.title(boardName(board, words))} onClose={close}>
      {draft.step === 'pasting' && (
        <Form onSubmit={() => void openText(pasted)}>
          <TextArea
            label={text.pasteField}
            note={text.pasteNote}
            value={pasted}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setPasted(target.value)}
          />
          <Button type="submit" look="primary">
            {text.preview}
          </Button>
        </Form>
      )}
      {draft.step === 'opening' && <Progress label={text.reading} />}
      {draft.step === 'refused' && <Refusal problem={draft.problem} />}
      {draft.step === 'preview' && (
        <ImportPreview
          {...draft}
          players={players}
          onColumns={(columns) => void readColumns(draft.table, columns)}
          onConfirm={(rule) => void confirm(board.id, rule)}
          onCancel={close}
        />
      )}
    </Dialog>
  );
}

function Refusal({ problem }: { problem: ImportProblem }): ReactNode {
  const text = useMessages('importing').importing;
  return (
    <Notice tone="bad">
      {problem.kind === 'open-quote' ? text.openQuote(problem.line) : text.problems[problem.kind]}{' '}
      {text.unchanged}
    </Notice>
  );
}
