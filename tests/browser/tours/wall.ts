import { field } from '../hall.ts';
import type { Guide } from './guide.ts';

/** Visits the pages that a hall with a machine adds to the wall. It follows the tour of the scores, which makes one. */
export async function tourWall({ page, catalogue, see, press }: Guide) {
  const [{ scores }, { leagues }, { wall }] = await Promise.all([
    catalogue.scores(),
    catalogue.leagues(),
    catalogue.wall(),
  ]);
  await page.goto('/#/hall');
  await press(leagues.newLeague);
  await field(page, leagues.form.name).fill('Wall Cup');
  await page.getByRole('checkbox', { name: 'Midnight Rally' }).check();
  await press(leagues.form.create);
  await page.getByRole('table', { name: leagues.standings }).waitFor();

  await page.goto('/#/scores/display/all');
  await press(wall.pause);
  await see('leaders on the wall', wall.everyMachine);
  await press(scores.nextPage);
  await see('league on the wall', 'Wall Cup');
}
