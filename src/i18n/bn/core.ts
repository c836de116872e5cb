import type { Core } from '../messages.ts';
import { format } from './format.ts';
import { game } from './game.ts';
import { shell } from './shell.ts';

// The messages in this folder are model-written.
export const core: Core = { format, shell, game };
