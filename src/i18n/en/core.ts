import { format } from './format.ts';
import { game } from './game.ts';
import { shell } from './shell.ts';

export const core = { format, shell, game };
