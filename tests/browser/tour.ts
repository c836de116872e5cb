import { expect, type Page } from '@playwright/test';
import type { Language } from '../../src/domain/language.ts';
import { CATALOGUES } from '../../src/i18n/messages.ts';
import { findWord, hold, missUntilOver, readBoard, solve } from '../support/player.js';
import { fileOf } from '../support/scoreFiles.js';
import { button, downloadFrom, field } from './hall.ts';

const LONG_NAME = 'W'.repeat(60);
const SCORES = `Name,Score\nNova Quill,120500\nRook,5\nrook,7\n${LONG_NAME},-9007199254740991\nVex,1.5`;

export type Inspect = (page: Page, screen: string) => Promise<void>;

/** Visits every route, dialog and game phase, and calls `inspect` on each. */
export async function tour(page: Page, language: Language, inspect: Inspect) {
  const catalogue = CATALOGUES[language];
  const { game, shell } = (await catalogue.core()).core;
  const { gameOver } = await catalogue.gameOver();
  const { invitation } = await catalogue.invitation();
  const { ownWords } = await catalogue.ownWords();
  const { statistics } = await catalogue.statistics();
  const { scores } = await catalogue.scores();
  const { manage } = await catalogue.manage();
  const { race } = await catalogue.race();
  const { spreadsheets } = await catalogue.spreadsheets();
  const { pizza } = await catalogue.pizza();

  async function see(screen: string, text: string) {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    await inspect(page, screen);
  }
  async function seeDialog(screen: string, text: string) {
    await see(screen, text);
    await page.keyboard.press('Escape');
  }
  const press = (name: string) => button(page, name).click();

  await page.goto('/');
  await see('start', game.tagline);
  await press(game.lists.own);
  await field(page, ownWords.field).fill('cat - macska\na - egy\nowl - bagoly');
  await see('own words', ownWords.ready(2));
  const listLink = await field(page, ownWords.link).inputValue();
  await press(ownWords.showCode);
  await inspect(page, 'QR code');
  await page.keyboard.press('Escape');
  await press(ownWords.remove);
  await see('deleting a list', ownWords.removeWarning);
  await press(ownWords.removeAnyway);
  await page.keyboard.press('Escape');

  await press(game.daily.play);
  await findWord(page);
  await hold(page, solve(await readBoard(page)).slice(0, 2));
  await see('playing', game.found);
  await page.mouse.up();
  await press(game.pause);
  await press(game.quit);
  await see('paused', game.quitWarning);
  await press(game.resume);
  await missUntilOver(page);
  await see('game over', gameOver.post);
  const challengeLink = await field(page, gameOver.challengeLink).inputValue();
  await press(gameOver.changeOptions);
  await see('daily played', game.daily.streaks(1, 1));
  await press(game.statistics);
  await seeDialog('statistics', statistics.recent);

  await page.goto(challengeLink);
  await see('challenge', invitation.ownLink);
  await press(game.start);
  await see('against a ghost', game.found);
  await missUntilOver(page);
  await page.goto(await field(page, gameOver.challengeLink).inputValue());
  await see('reply', invitation.rematchNote);
  await press(invitation.rematch);
  await readBoard(page);
  await page.goto(listLink);
  await see('shared list', invitation.replacesGame);
  await press(game.start);
  await findWord(page);
  await press(game.hint);
  await see('lesson', game.outOf(2));
  await findWord(page);
  await see('lesson over', gameOver.newBestLesson);
  await press(gameOver.changeOptions);
  await page.getByRole('radio', { name: game.modes.practice }).check();
  await press(game.start);
  await press(game.pause);
  await press(game.finish);
  await see('practice over', gameOver.practiceTitle);
  await page.goto('/#/challenge/1.broken');
  await see('bad link', invitation.badLink);

  await page.goto('/#/scores/monday');
  await see('empty board', scores.empty.all);
  await press(scores.manage);
  await see('manage', manage.hall.note);
  await press(spreadsheets.files.paste);
  await seeDialog('paste', spreadsheets.pasteNote);
  await field(page, spreadsheets.files.importFile).setInputFiles(fileOf('"Rook,1\nNova,2'));
  await seeDialog('refused import', spreadsheets.nothingImported);
  await field(page, spreadsheets.files.importFile).setInputFiles(fileOf(SCORES));
  await see('import preview', spreadsheets.summary.leftOut(1));
  await page.getByText(spreadsheets.options.more).click();
  await field(page, spreadsheets.options.score).selectOption({ index: 0 });
  await see('import with a doubt', spreadsheets.doubts['no-names']);
  await field(page, spreadsheets.options.score).selectOption({ index: 1 });
  await press(spreadsheets.confirm(3));
  const backup = await downloadFrom(page, manage.backup.make);
  await field(page, manage.backup.restore).setInputFiles(fileOf(backup, 'backup.json'));
  await seeDialog('restore', manage.backup.warning);
  await press(scores.manage);
  await press(scores.monday.bonus);
  await expect(page.getByText(scores.history.bonus(3))).toBeVisible();
  await press(scores.monday.bonus);
  await seeDialog('second bonus', scores.monday.againNote);
  await press(scores.edit(LONG_NAME));
  await field(page, scores.editing.name).fill('ROOK');
  await seeDialog('merge', scores.editing.merges.best(''));
  await field(page, scores.points).fill('4210550020');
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

  await page.goto('/#/pizza');
  await see('pizza', pizza.pantry.prompt);
  await page.goto('/#/pizza?units=us&pizzas=1000000&can=x&side=1000000&friends=777&haveCubes=2');
  await see('damaged pizza link', pizza.link.cutShort);
  await page.goto('/#/pizza?v=2&children=4&pizzas=1&got=Basil&price1=9&price2=12&mode=bake');
  await press(pizza.plan.keep);
  await see('kept pizza plan', pizza.plan.replaced.keep);
  await page.getByRole('radio', { name: pizza.party.modes.order }).check();
  await see('pizza order', pizza.menu.cheapest);
  await page.goto('/#/nowhere');
  await see('unknown address', shell.unknownAddress);
}
