import { LEAGUE_VIEWS } from '../../leagues/views.ts';
import { BOARD_VIEWS } from './boards.ts';
import { HISTORY_VIEWS } from './history.ts';
import { NEWS_VIEWS } from './news.ts';
import { PLAYER_VIEWS } from './players.ts';

/** The views that every hall has, whether a browser keeps it or a server. */
export const HALL_VIEWS = {
  ...BOARD_VIEWS,
  ...PLAYER_VIEWS,
  ...HISTORY_VIEWS,
  ...LEAGUE_VIEWS,
  ...NEWS_VIEWS,
};
