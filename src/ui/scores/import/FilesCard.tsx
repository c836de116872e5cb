import type { ReactNode } from 'react';
import { dayOf, isoDate } from '../../../domain/calendar.ts';
import { toCsv } from '../../../domain/scores/csv/export.ts';
import { fromColumns } from '../../../domain/scores/schemas.ts';
import { createImportStore } from '../../../state/import/importer.ts';
import { Button } from '../../controls/Button.tsx';
import { FileButton } from '../../controls/FileButton.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { useMessages, useServices } from '../../services.ts';
import { useView } from '../../useView.ts';
import type { BoardProps } from '../BoardPage.tsx';
import { CutShortNotice } from './CutShortNotice.tsx';
import { ImportDialog } from './ImportDialog.tsx';

export function FilesCard({ board }: BoardProps): ReactNode {
  const importer = useServices().feature(createImportStore);
  const players = fromColumns(
    useView({ view: 'players', board: board.id }).value ?? { names: [], values: [] },
  );
  const { scores, format } = useMessages('scores');
  const text = useMessages('importing').importing.files;
  const { files, clock } = useServices().platform;
  const { openFile, paste } = importer.getState();

  function exportCsv(): void {
    const name = `${board.kind}-scores-${isoDate(dayOf(clock.now()))}.csv`;
    files.download(name, 'text/csv', toCsv(players, scores.headers, format.decimalMark));
  }

  return (
    <Card title={text.title}>
      <CutShortNotice importer={importer} />
      <ImportDialog importer={importer} board={board} players={players} />
      <Pair>
        <FileButton
          label={text.importFile}
          accept=".csv,.tsv,.tab,.txt"
          onPick={(file) => void openFile(file)}
        />
        <Button icon="copy" onClick={paste}>
          {text.paste}
        </Button>
      </Pair>
      <Button icon="download" onClick={exportCsv}>
        {text.exportCsv}
      </Button>
    </Card>
  );
}
