import type { ReactNode } from 'react';
import { dayOf, isoDate } from '../../../domain/calendar.ts';
import type { ScoreBoard } from '../../../domain/scores/board.ts';
import { toCsv } from '../../../domain/scores/csv/export.ts';
import type { BoardId } from '../../../domain/scores/hall.ts';
import type { ImportStore } from '../../../state/import/importer.ts';
import { Button } from '../../controls/Button.tsx';
import { FileButton } from '../../controls/FileButton.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { useMessages, useServices } from '../../services.ts';

const FILE_NAMES = { allTime: 'all-time-scores', monday: 'monday-scores' };

interface Props {
  readonly board: BoardId;
  readonly players: ScoreBoard;
  readonly importer: ImportStore;
}

export function FilesCard({ board, players, importer }: Props): ReactNode {
  const { scores, format } = useMessages('scores');
  const text = useMessages('importing').importing.files;
  const { files, clock } = useServices().platform;
  const { openFile, paste } = importer.getState();

  function exportCsv(): void {
    const name = `${FILE_NAMES[board]}-${isoDate(dayOf(clock.now()))}.csv`;
    files.download(name, 'text/csv', toCsv(players, scores.headers, format.decimalMark));
  }

  return (
    <Card title={text.title}>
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
