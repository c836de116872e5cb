/** One for each word of a grid. White letters can be read on all of them. */
const COLOURS = [
  '#c2255c',
  '#1864ab',
  '#237a35',
  '#b8460a',
  '#7b3fd4',
  '#0b7285',
  '#c92a2a',
  '#5c6b00',
  '#3b4fd8',
  '#9c2fae',
];

const KEY_COLOUR = '#946200';

export function colourOf(index: number, isKey: boolean): string | undefined {
  return isKey ? KEY_COLOUR : COLOURS[index % COLOURS.length];
}
