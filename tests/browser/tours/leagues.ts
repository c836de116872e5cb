import { button, field } from '../hall.ts';
import type { Guide } from './guide.ts';

const LONG_NAME = 'W'.repeat(60);

export async function tourLeagues({ page, messages, see, press }: Guide) {
  const { scores, leagues } = messages;

  await page.goto('/#/scores');
  await press(scores.newBoard.open);
  await field(page, scores.newBoard.name).fill(LONG_NAME);
  await press(scores.newBoard.create);
  await page.getByRole('heading', { name: LONG_NAME }).waitFor();
  await field(page, scores.player).fill(LONG_NAME);
  await field(page, scores.points).fill('9007199254740991');
  await page.keyboard.press('Enter');
  await page.getByRole('cell', { name: LONG_NAME }).first().waitFor();

  await page.goto('/#/hall');
  await press(leagues.newLeague);
  await press(leagues.form.create);
  await see('new league', leagues.form.problems['no-boards']);
  await page.getByRole('radio', { name: leagues.form.season }).check();
  await see('new season', leagues.form.bonus);
  await field(page, leagues.form.name).fill(LONG_NAME);
  await page.getByRole('checkbox', { name: LONG_NAME }).check();
  await press(leagues.form.create);
  await button(page, leagues.runAgain).waitFor();
  await see('league', leagues.place(1));
  await page.getByRole('link', { name: leagues.round(1) }).click();
  await see('a season’s round', leagues.rules.byPlayers);
  await page.locator('thead').getByRole('link').click();
  await see('a round’s board', leagues.toBoard);
  await page.goto('/#/hall');
  await see('front page', leagues.leading);
}
