import type { core as english } from '../en/core.ts';
import { format } from './format.ts';
import { game } from './game.ts';
import { shell } from './shell.ts';

// The messages in this folder are model-written.
export const core: typeof english = { format, shell, game };
