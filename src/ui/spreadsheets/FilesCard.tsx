import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Board } from '../../domain/scores/hall.ts';
import { OTHER_FORMATS } from '../../domain/spreadsheets/limits.ts';
import { createExportStore, type TitledBoard } from '../../state/spreadsheets/exporter.ts';
import { createImportStore } from '../../state/spreadsheets/importer.ts';
import { Button } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import type { BoardProps } from '../scores/boardProps.ts';
import { boardName } from '../scores/wording.ts';
import { CutShortNotice } from './CutShortNotice.tsx';
import { ImportDialog } from './ImportDialog.tsx';

/** The other formats can be picked too, so that their owners learn how to save them. */
const ACCEPTED = ['xlsx', 'csv', 'tsv', 'tab', 'txt', ...OTHER_FORMATS]
  .map((end) => `.${end}`)
  .join();

export function FilesCard({ hall, board }: BoardProps): ReactNode {
  const words = useMessages('scores');
  const text = useMessages('spreadsheets').spreadsheets.files;
  const services = useServices();
  const importer = services.feature(createImportStore);
  const [exporter] = useState(() => createExportStore(services));
  const { problem, exportBoard, exportAll } = useStore(exporter);
  const { open, paste, close } = importer.getState();
  useEffect(() => close, [close]);

  const { decimalMark } = words.format;
  const wording = { headers: text.headers, decimalMark };
  const titled = (each: Board): TitledBoard => ({ board: each, title: boardName(each, words) });
  const openFile = (file: File): void =>
    void open(file, { board, boards: hall.boards, decimalMark });

  return (
    <Card title={text.title}>
      <CutShortNotice />
      <p className="muted">{text.note}</p>
      <Pair>
        <FileButton label={text.importFile} accept={ACCEPTED} onPick={openFile} />
        <Button icon="copy" onClick={paste}>
          {text.paste}
        </Button>
        <Button icon="download" onClick={() => void exportBoard(titled(board), wording)}>
          {text.exportCsv}
        </Button>
        <Button icon="download" onClick={() => void exportAll(hall.boards.map(titled), wording)}>
          {text.exportAll}
        </Button>
      </Pair>
      {problem && <HallNotice problem={problem} />}
      <ImportDialog importer={importer} onFile={openFile} />
    </Card>
  );
}
