/** The parts of the app that are fetched by themselves. */
export type Panel = 'game' | 'puzzle' | 'lists' | 'scores' | 'wall' | 'race' | 'pizza';

/** The first part of each address, with the panel that shows it. People also type these without the `#`. */
const PANELS = new Map<string, Panel>([
  ['play', 'game'],
  ['challenge', 'puzzle'],
  ['words', 'puzzle'],
  ['puzzle', 'puzzle'],
  ['lists', 'lists'],
  ['hall', 'scores'],
  ['scores', 'scores'],
  ['pair', 'scores'],
  ['race', 'race'],
  ['pizza', 'pizza'],
]);

/** Matches a path that begins with one of them, such as `pizza?v=2`. */
export const PANEL_PATH = new RegExp(`^(?:${[...PANELS.keys()].join('|')})(?:[/?]|$)`);

/** The panel for an address such as `#/scores/monday`. An unknown one is taken for the start page. */
export function panelAt(hash: string): Panel {
  const [, first = '', second] = hash.split(/[/?]/);
  return first === 'scores' && second === 'display' ? 'wall' : (PANELS.get(first) ?? 'game');
}
