import { fileOf } from '../../support/scoreFiles.js';
import { field } from '../hall.ts';
import type { Guide } from './guide.ts';

export const LONG_NAME = 'W'.repeat(60);
const SCORES = `Name,Score\nNova Quill,120500\nRook,5\nrook,7\n${LONG_NAME},-9007199254740991\nVex,1.5`;
const WIDE = `Player,Comet,Funhouse,Sprint,Monday
Nova,635627990,400,58.214,40
Rook,700,,1:02.113,?
Vex,,800,,12`;

/** Begins with Manage open, and leaves three players on the board for the rest of the tour. */
export async function tourSpreadsheets({ page, messages, see, seeDialog, press }: Guide) {
  const { spreadsheets } = messages;

  await press(spreadsheets.files.paste);
  await seeDialog('paste', spreadsheets.pasteNote);
  await field(page, spreadsheets.files.importFile).setInputFiles(fileOf('"Rook,1\nNova,2'));
  await seeDialog('refused import', spreadsheets.nothingImported);
  await field(page, spreadsheets.files.importFile).setInputFiles(fileOf(WIDE));
  await see('import with a question', spreadsheets.questions.scores());
  await press(spreadsheets.answers['board-each']);
  await seeDialog('wide import', spreadsheets.summary.all(8, 3, 4));
  await field(page, spreadsheets.files.importFile).setInputFiles(fileOf(SCORES));
  await see('import preview', spreadsheets.summary.leftOut(1));
  await field(page, spreadsheets.destinations.day).fill('2026-03-02');
  await see('import of totals', spreadsheets.questions.totals());
  await press(spreadsheets.answers.totals);
  await press(spreadsheets.confirm(3));
}
