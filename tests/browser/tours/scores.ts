import { expect } from '@playwright/test';
import { fileOf } from '../../support/scoreFiles.js';
import { button, downloadFrom, field } from '../hall.ts';
import type { Guide } from './guide.ts';
import { LONG_NAME, tourSpreadsheets } from './spreadsheets.ts';

export async function tourScores(guide: Guide) {
  const { page, messages, inspect, see, seeDialog, press } = guide;
  const { scores, players, manage, race } = messages;

  await page.goto('/#/scores/monday');
  await see('empty board', scores.empty.all);
  await press(scores.manage);
  await see('manage', manage.board.hide);
  await tourSpreadsheets(guide);
  await page.goto('/#/hall/settings');
  await see('settings', manage.hall.note);
  const backup = await downloadFrom(page, manage.backup.make);
  await field(page, manage.backup.restore).setInputFiles(fileOf(backup, 'backup.json'));
  await seeDialog('restore', manage.backup.warning);
  await field(page, manage.backup.restore).setInputFiles(fileOf(backup, 'backup.json'));
  await press(manage.backup.confirm);
  await press(manage.backup.undo.action);
  await seeDialog('undoing a restore', manage.backup.undo.kept);
  await page.goto('/#/scores/monday');
  await press(scores.monday.bonus);
  await expect(page.getByText(scores.history.bonus(3))).toBeVisible();
  await press(scores.monday.bonus);
  await seeDialog('second bonus', scores.monday.againNote);
  await page.getByRole('link', { name: LONG_NAME }).click();
  await see('player', players.places);
  await press(players.rename);
  await field(page, players.name).fill('ROOK');
  await seeDialog('merge', players.mergeInto('Rook'));
  await page
    .getByRole('button', { name: players.correct('') })
    .first()
    .click();
  await seeDialog('correction', players.correctNote);
  await page.goto('/#/scores/players');
  await see('all players', 'Nova Quill');
  await page.goto('/#/scores/monday');
  await field(page, scores.player).focus();
  await page.keyboard.type('Vex\n12o0\n');
  await see('invalid-draft', scores.invalidDrafts.value);
  await press(scores.invalidDrafts.drop);
  await field(page, scores.points).fill('421055002090');
  await press(scores.add);
  await see('entry without a name', scores.nameProblems['no-name']);
  await field(page, scores.player).fill('Maximilian Featherstone');
  await press(scores.add);
  await press(scores.remove('Rook'));
  await expect(button(page, scores.remove('Rook'))).toHaveCount(0);
  await press(scores.history.undo);
  await expect(button(page, scores.remove('Rook'))).toBeVisible();
  await inspect(page, 'monday board');
  await page.goto('/#/scores/display/monday');
  await see('wall display', 'Nova Quill');
  await page.goto('/#/scores/monday');
  await press(scores.monday.startNew);
  await page.getByRole('link', { name: scores.monday.past }).click();
  await see('past Mondays', scores.monday.open(4));
  await page.goto('/#/scores/history');
  await see('history', scores.history.bonus(3));

  await page.goto('/#/scores');
  await press(scores.newBoard.open);
  await field(page, scores.newBoard.name).fill('Midnight Rally');
  await page.getByRole('radio', { name: scores.rules.fastest }).check();
  await see('new board', scores.ruleNotes.fastest);
  await press(scores.newBoard.create);
  await expect(page.getByRole('heading', { name: 'Midnight Rally' })).toBeVisible();
  await field(page, scores.player).focus();
  await page.keyboard.type('Rook\n83.456\nrook\n1:07');
  await see('board of times', scores.readAs(''));
  await press(scores.allBoards);
  await seeDialog('all boards', scores.allBoards);
  await page.goto('/#/scores/board/unknown');
  await see('unknown board', scores.noBoard);
  await page.goto('/#/race');
  await see('race without a server', race.needsServer);
}
