import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createImportStore } from '../../state/spreadsheets/importer.ts';
import type { ImportProblem } from '../../state/spreadsheets/previewer.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { TextArea } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Form } from '../controls/Layout.tsx';
import { Progress } from '../controls/Loading.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useIsShared, useMessages, useServices } from '../services.ts';
import { ImportPreview } from './ImportPreview.tsx';

export function ImportDialog({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const { shell, spreadsheets: text } = useMessages();
  const { draft, ...actions } = useStore(useServices().feature(createImportStore));
  const { close } = actions;
  const isShared = useIsShared();
  // Kept here, so that rows which were refused are still there to be mended.
  const [pasted, setPasted] = useState('');
  if (!draft) return null;

  return (
    <Dialog step={draft.step} title={text.title} wide={draft.step === 'preview'} onClose={close}>
      {draft.step === 'pasting' && (
        <Form onSubmit={() => onFile(new File([pasted], ''))}>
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
      {draft.step === 'reading' && (
        <>
          <Progress label={text.reading} done={draft.progress} />
          <Button onClick={close}>{shell.cancel}</Button>
        </>
      )}
      {draft.step === 'refused' && <Refusal problem={draft.problem} />}
      {draft.step === 'preview' && <ImportPreview draft={draft} actions={actions} />}
      {draft.step === 'saving' && <Progress label={text.saving} />}
      {draft.step === 'saving' && isShared && (
        <Button onClick={actions.cancel}>{shell.cancel}</Button>
      )}
    </Dialog>
  );
}

function Refusal({ problem }: { problem: ImportProblem }): ReactNode {
  const text = useMessages().spreadsheets;
  if (typeof problem === 'string') return <HallNotice problem={problem} />;
  return (
    <Notice tone="bad">
      {problem.kind === 'open-quote' ? text.openQuote(problem.line) : text.problems[problem.kind]}{' '}
      {text.nothingImported}
    </Notice>
  );
}
