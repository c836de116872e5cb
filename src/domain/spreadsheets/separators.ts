import { kindOf, looksLikeScores, ROWS_SAMPLED, type Row } from './cells.ts';
import { splitDelimited, type Split } from './delimited.ts';
import { namesColumns } from './header.ts';
import { SEPARATORS, type Separator } from './limits.ts';
import type { Question } from './preview.ts';
import { splitTypedList } from './typedList.ts';

export interface Guess {
  readonly separator: Separator;
  readonly question?: Question;
}

/** `Nova 12,500` is a typed list, unless the player is called Nova 12. */
const COMMA_IN_NUMBER = /^([^,]*[^\d,\s]):? +\d{1,3}(?:,\d{3})+$/;

export function split(text: string, separator: Separator): Split {
  if (separator === ' ') return { rows: splitTypedList(text) };
  const { rows, openQuote } = splitDelimited(text, separator);
  return { rows: separator === '\t' ? withoutAlignment(rows) : rows, openQuote };
}

/** People line up the scores of a list with as many tabs as each name needs. */
function withoutAlignment(rows: readonly Row[]): readonly Row[] {
  if (rows.some(({ cells }) => cells[0] === '' || cells.slice(1, -1).join('') !== '')) return rows;
  return rows.map(({ line, cells }) => ({ line, cells: cells.filter((cell) => cell !== '') }));
}

/** Papa's own guess counts cells, which titles and `120,500` mislead. This counts rows of scores. */
export function guessSeparator(text: string): Guess {
  const lines = text.trimStart().slice(0, 100_000).split('\n', ROWS_SAMPLED);
  const top = lines.join('\n');
  const untabbed = lines.filter((line) => !line.includes('\t')).join('\n');
  const merits = SEPARATORS.map((separator) =>
    merit(split(separator === ' ' ? untabbed : top, separator).rows, separator),
  );
  const best = Math.max(...merits);
  const separator = (best > 0 && SEPARATORS[merits.indexOf(best)]) || ',';

  const withComma = lines.map((line) => line.trim()).filter((line) => line.includes(','));
  const names = withComma.map((line) => COMMA_IN_NUMBER.exec(line)?.[1]);
  const [about] = withComma;
  // `Guest 1,500` and `Guest 2,700` are numbered players.
  const isNumbered = names.length > 1 && new Set(names).size === 1;
  if (separator !== ',' || !about || names.includes(undefined) || isNumbered) return { separator };
  const answers = ([' ', ','] as const).map((each) => ({
    label: { quote: split(about, each).rows[0]?.cells.join(': ') ?? '' },
    overrides: { separator: each },
  }));
  return { separator: ' ', question: { kind: 'separator', about, answers } };
}

function merit(rows: readonly Row[], separator: Separator): number {
  // Spaces split any line somehow. Where they leave another separator in a name, they are a last resort.
  const isClean = ({ cells }: Row): boolean =>
    separator !== ' ' || cells.every((cell) => kindOf(cell) !== 'text' || !/[;|,]/.test(`${cell}`));
  const clean = rows.filter(isClean);
  const scored = clean.filter(looksLikeScores).length + Number(rows.some(looksLikeScores)) / 2;
  return (clean.some(namesColumns) ? ROWS_SAMPLED : 0) + scored;
}
