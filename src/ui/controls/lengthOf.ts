import type { CSSProperties } from 'react';
import { characters } from '../../domain/text.ts';

type Lengths = CSSProperties & Record<'--length' | '--longest-word', number>;

/** A text's measures as CSS variables, from which a style sheet works out a size that fits. */
export function lengthOf(text: string): Lengths {
  return { '--length': count(text), '--longest-word': Math.max(...text.split(' ').map(count)) };
}

/** A name that version 1 saved can be of any length, and the type is at its smallest by 60. */
function count(text: string): number {
  return characters(text, 60).length;
}
