const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Control codes, soft hyphens, zero-width spaces and direction marks. Joiners stay: scripts need them. */
const UNSEEN = /[\p{Cc}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/gu;

/**
 * The most UTF-16 units in a one-line field, a name or a word. Check it before anything else:
 * `normalize` and Chromium's layout both take quadratic time on stacked accents.
 */
export const MAX_TEXT_LENGTH = 1000;

const ACCENT_STACK = new RegExp(`(?:^|\\P{M})\\p{M}{${MAX_TEXT_LENGTH}}`, 'u');

/** The same guard for a text of many lines, which may rightly be long. */
export function hasAccentStack(text: string): boolean {
  return ACCENT_STACK.test(text);
}

/** Characters as a reader counts them, or only the first `max`. */
export function characters(text: string, max = Infinity): string[] {
  // The segmenter is slow, and Latin letters without loose accents need none.
  if (/^[ -\u02FF]*$/.test(text)) return text.slice(0, max).split('');
  const found: string[] = [];
  for (const { segment } of segmenter.segment(text)) {
    if (found.push(segment) >= max) break;
  }
  return found;
}

/** Typed or pasted text in one spelling: NFC, trimmed, single spaces, nothing invisible. */
export function tidyText(text: string): string {
  return text
    .replace(/[\t-\r\p{Z}]/gu, ' ')
    .replace(UNSEEN, '')
    .replace(/ {2,}/g, ' ')
    .trim()
    .normalize('NFC');
}

/** Equal for texts that differ only in letter case. Upper case first, so that ß meets SS. */
export function foldCase(text: string): string {
  return text.toUpperCase().toLowerCase();
}

/** For searching, where `zoe` should find Zoë. */
export function foldAccents(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return foldCase(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '');
}

const MAX_EXCERPT_LENGTH = 40;

/** Shortens a long text, so that a message can quote it. */
export function excerpt(text: string): string {
  const start = characters(text.slice(0, MAX_EXCERPT_LENGTH * 4), MAX_EXCERPT_LENGTH).join('');
  return start.length < text.length ? `${start}…` : text;
}

/** Undefined if the bytes are not UTF-8. */
export function decodeUtf8(bytes: ArrayBuffer | Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
