import type { ReactNode } from 'react';
import { SEPARATORS } from '../../domain/spreadsheets/limits.ts';
import type { OpenPreview } from '../../state/spreadsheets/importer.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';

/** Stands for null in the list of lines. */
const NONE = -1;

/** The choices that concern the whole table, and so have no column head to stand in. */
export function ReadingOptions({ draft, actions: { override } }: OpenPreview): ReactNode {
  const { options: text, rows } = useMessages().spreadsheets;
  // A choice shows at once, while the file is still being read again.
  const shown = { ...draft.preview.outline, ...draft.choices.overrides };
  const { sheets, sheet, headerLines, headerLine, separator, twoWay, decimals, turned } = shown;

  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={text.sheet}
          value={sheet}
          options={sheets.map((name, index) => [index, name])}
          onChange={(index) => override({ sheet: index })}
        />
      )}
      <Select
        label={text.headerLine}
        value={headerLine ?? NONE}
        options={[
          [NONE, text.none],
          ...headerLines.map((row) => [row.line, rows.line(row.line, row.text)] as const),
        ]}
        onChange={(line) => override({ headerLine: line === NONE ? null : line })}
      />
      {separator && (
        <Select
          label={text.separator}
          value={separator}
          options={SEPARATORS.map((each) => [each, text.separators[each]])}
          onChange={(each) => override({ separator: each })}
        />
      )}
      {twoWay && (
        <Select
          label={text.twoWay(twoWay.example)}
          value={(decimals ?? twoWay.isDecimal) ? 'decimal' : 'thousands'}
          options={[
            ['thousands', text.thousands],
            ['decimal', text.decimal],
          ]}
          onChange={(way) => override({ decimals: way === 'decimal' })}
        />
      )}
      {turned !== undefined && (
        <Button onClick={() => override({ turned: !turned })}>{text.turn}</Button>
      )}
    </>
  );
}
