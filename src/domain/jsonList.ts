import { parseJson } from './saved.ts';

/** Reads one long list out of a JSON text that comes in pieces, so that the whole is never parsed at once. */
export interface JsonListReader {
  /** Gives the list's items that this piece completes, or undefined if they are not JSON. */
  readonly add: (piece: string) => unknown[] | undefined;
  /** The rest of the text, parsed, with the list left empty. Undefined if it is not JSON or was cut short. */
  readonly rest: () => unknown;
}

/** `isList` is asked at each `[`, with the text before it and the number of brackets and braces around it. */
export function jsonListReader(isList: (before: string, depth: number) => boolean): JsonListReader {
  let place: 'before' | 'inside' | 'after' = 'before';
  let [depth, listDepth] = [0, 0];
  let [isInString, isEscaped] = [false, false];
  let outside = '';
  /** The list's text that has not been parsed yet. After the first items it begins with a comma. */
  let pending = '';
  let hasItems = false;

  function takeItems(text: string): unknown[] | undefined {
    const parsed = parseJson(`[${hasItems ? 'null' : ''}${pending}${text}]`);
    const items = Array.isArray(parsed) ? parsed.slice(hasItems ? 1 : 0) : undefined;
    pending = '';
    hasItems ||= Boolean(items?.length);
    return items;
  }

  function add(piece: string): unknown[] | undefined {
    let items: unknown[] | undefined = [];
    /** Where the text begins that has not been put anywhere yet, and where the last whole item ends. */
    let [start, lastComma] = [0, -1];

    for (let index = 0; index < piece.length; index += 1) {
      const character = piece[index];
      if (isEscaped) isEscaped = false;
      else if (character === '"') isInString = !isInString;
      else if (isInString) isEscaped = character === '\\';
      else if (character === ',' && place === 'inside' && depth === listDepth) lastComma = index;
      else if (character === '[' || character === '{') {
        depth += 1;
        if (character === '{' || place !== 'before') continue;
        if (!isList(outside + piece.slice(0, index), depth - 1)) continue;
        [place, listDepth, start] = ['inside', depth, index + 1];
        outside += piece.slice(0, start);
      } else if (character === ']' || character === '}') {
        depth -= 1;
        if (place !== 'inside' || depth >= listDepth) continue;
        items = takeItems(piece.slice(start, index));
        [place, start] = ['after', index];
      }
    }

    if (place !== 'inside') outside += piece.slice(start);
    else if (lastComma < 0) pending += piece.slice(start);
    else {
      items = takeItems(piece.slice(start, lastComma));
      pending = piece.slice(lastComma);
    }
    return items;
  }

  return { add, rest: () => parseJson(outside) };
}
