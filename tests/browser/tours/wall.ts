import type { Guide } from './guide.ts';

/** Visits the wall's own pages. It needs the machines and the league that the earlier tours have made. */
export async function tourWall({ page, messages, see, press }: Guide) {
  const { scores, wall } = messages;
  await page.goto('/#/scores/display/all');
  await press(wall.pause);
  await see('leaders on the wall', wall.everyBoard);
  await press(scores.nextPage);
  await see('league on the wall', wall.players(1));
}
