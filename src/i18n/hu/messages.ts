// The messages in this folder are model-written.
export { format } from './format.ts';
export * from './game.ts';
export * from './leagues.ts';
export * from './pizza.ts';
export * from './race.ts';
export * from './scores.ts';
export * from './sharing.ts';
export * from './shell.ts';
export * from './spreadsheets.ts';
export * from './wall.ts';
