import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Board } from '../../domain/scores/settings.ts';
import { OTHER_FORMATS } from '../../domain/spreadsheets/limits.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import { exportCsv } from '../../state/spreadsheets/exporter.ts';
import { createImportStore } from '../../state/spreadsheets/importer.ts';
import { Button } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import type { BoardProps } from '../scores/boardProps.ts';
import { boardName } from '../scores/wording.ts';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import { ImportDialog } from './ImportDialog.tsx';

/** The other formats can be picked too, so that their owners learn how to save them. */
const ACCEPTED = ['xlsx', 'csv', 'tsv', 'tab', 'txt', ...OTHER_FORMATS]
  .map((end) => `.${end}`)
  .join();

export function FilesCard({ hall, board }: BoardProps): ReactNode {
  const words = useMessages();
  const text = words.spreadsheets.files;
  const services = useServices();
  const [problem, setProblem] = useState<HallProblem>();
  const { open, paste, close } = services.feature(createImportStore).getState();
  useEffect(() => close, [close]);

  const { decimalMark } = words.format;
  const headers = { ...words.scores.headers, time: words.scores.time, ...text.headers };
  const titleOf = (each: Board): string => boardName(each, words);
  const download = async (chosen: Board | readonly Board[]): Promise<void> =>
    setProblem(await exportCsv(services, chosen, { headers, decimalMark, titleOf }));
  const openFile = (file: File): void =>
    open(file, { boards: hall.boards, timeZone: hall.timeZone, board, decimalMark });

  return (
    <Card title={text.title}>
      <CutShortNotice />
      <p className="muted">{text.note}</p>
      <Pair>
        <FileButton label={text.importFile} accept={ACCEPTED} onPick={openFile} />
        <Button icon="copy" onClick={paste}>
          {text.paste}
        </Button>
        <Button icon="download" onClick={() => void download(board)}>
          {text.exportCsv}
        </Button>
        <Button icon="download" onClick={() => void download(hall.boards)}>
          {text.exportAll}
        </Button>
      </Pair>
      {problem && <HallNotice problem={problem} />}
      <ImportDialog onFile={openFile} />
    </Card>
  );
}

/** Says what became of an import whose tab was closed: all of it was saved, or none. */
function CutShortNotice(): ReactNode {
  const { shell, spreadsheets } = useMessages();
  const { cutShort: begun, forgetCutShort } = useStore(useServices().feature(createImportStore));
  const entry = useView(begun?.id ? { view: 'entry', id: begun.id } : undefined).value;
  if (!begun || (begun.id && entry === undefined)) return null;

  const outcome = begun.id === null ? 'unknown' : entry ? 'saved' : 'lost';
  const close = <Button onClick={forgetCutShort}>{shell.close}</Button>;
  return (
    <Notice tone={outcome === 'saved' ? 'good' : 'bad'} actions={close}>
      {spreadsheets.cutShort[outcome](begun.at)}
    </Notice>
  );
}
