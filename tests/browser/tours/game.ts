import { findWord, hold, missUntilOver, readBoard, solve } from '../../support/player.js';
import { field } from '../hall.ts';
import type { Guide } from './guide.ts';

export async function tourGame({ page, catalogue, inspect, see, seeDialog, press }: Guide) {
  const { game } = (await catalogue.core()).core;
  const { gameOver } = await catalogue.gameOver();
  const { invitation } = await catalogue.invitation();
  const { ownWords } = await catalogue.ownWords();
  const { statistics } = await catalogue.statistics();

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
}
