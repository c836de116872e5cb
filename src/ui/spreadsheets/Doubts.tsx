import type { ReactNode } from 'react';
import type { Doubt, Outline } from '../../domain/spreadsheets/proposal.ts';
import { Notice } from '../controls/Notice.tsx';
import { useMessages } from '../services.ts';

/** What the importer is unsure of in the file as a whole. Each says which choice settles it. */
export function Doubts({ outline }: { outline: Outline }): ReactNode {
  const { doubts: text, column: columnLabel } = useMessages('spreadsheets').spreadsheets;
  const label = (column: number): string => columnLabel(column + 1, outline.columns[column] ?? '');

  function wordsFor(doubt: Doubt): string {
    switch (doubt.kind) {
      case 'two-names':
      case 'two-scores':
        return text[doubt.kind](label(doubt.taken), label(doubt.other));
      case 'table-beside':
      case 'machines':
        return text[doubt.kind](label(doubt.column));
      case 'table-below':
        return text[doubt.kind](doubt.line);
      case 'rounded':
        return text.rounded(doubt.count);
      case 'thousands':
        return text.thousands(doubt.example);
      default:
        return text[doubt.kind];
    }
  }

  return (
    outline.doubts.length > 0 && (
      <Notice tone="bad">{outline.doubts.map(wordsFor).join(' ')}</Notice>
    )
  );
}
