import { MS_A_DAY } from '../calendar.ts';
import { writeTime } from '../scores/times.ts';
import { UNCALCULATED } from './cells.ts';

/** Captures a cell's namespace prefix, its attributes and its content. */
const CELL = /<((?:\w+:)?)c(\s[^<>]*?)(?:\/>|>([^<]*(?:<(?!\/?\1c[\s>/])[^<]*)*)<\/\1c>)/g;

/** What a number format prints as it stands, and its colours and conditions. */
const LITERALS = /[\\_*](?:&\w+;|.)|&quot;.*?&quot;|&\w+;|\[(?![hms]+\])[^[\]]*\]/gi;

/** Excel's own formats for times, which a workbook does not spell out. */
const BUILT_IN_TIMES = ['18', '19', '20', '21', '45', '46', '47'];

export function tagsOf(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\b[^<>]*`, 'g')) ?? [];
}

export function attribute(tag: string, name: string): string | undefined {
  return tag.split(` ${name}=`)[1]?.match(/^(["'])(.*?)\1/)?.[2];
}

/** For each of a workbook's cell styles, whether it shows a time, as `m'ss"000` does. */
export function timeStyles(styles: string): boolean[] {
  const own = tagsOf(styles, 'numFmt').filter((tag) => {
    const code = (attribute(tag, 'formatCode') ?? '').slice(0, 255).replace(LITERALS, '');
    return /[hs]/i.test(code) && !/[dy]/i.test(code);
  });
  const ids = new Set([...BUILT_IN_TIMES, ...own.map((tag) => attribute(tag, 'numFmtId'))]);
  const cellStyles = tagsOf(styles.split('cellXfs')[1] ?? '', 'xf');
  return cellStyles.map((tag) => ids.has(attribute(tag, 'numFmtId')));
}

/** Rewrites as text each time, which the library would round, and each cell that it would fail on. */
export function mendCells(xml: string, isTime: readonly boolean[]): string {
  return xml.replace(CELL, (cell, prefix: string, tag: string, content: string = '') => {
    const [type = 'n', style, address] = ['t', 's', 'r'].map((name) => attribute(tag, name));
    const value = /<(?:\w+:)?v(?:\s[^<>]*)?>([^<]*)/.exec(content)?.[1] ?? '';
    const number = value === '' ? NaN : Number(value);
    const start = `<${prefix}c${address ? ` r="${address}"` : ''}`;
    const asText = (text: string): string =>
      text ? `${start} t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>` : `${start}/>`;

    if (type === 'inlineStr' && /<(?:\w+:)?t\b/.test(content)) return cell;
    if (type === 'b') return asText(String(value === '1'));
    if (Number.isFinite(number) && (type === 's' || type === 'n')) {
      const isLap = type === 'n' && isTime[Number(style)] && number >= 0 && number < 1000;
      if (isLap) return asText(writeTime(Math.round(number * MS_A_DAY)));
      return Number(style) >= isTime.length ? cell.replace(/ s=["']\d+["']/, '') : cell;
    }
    // A formula whose result is an empty text has been calculated.
    return asText(!value && type !== 'str' && /<(?:\w+:)?f\b/.test(content) ? UNCALCULATED : value);
  });
}
