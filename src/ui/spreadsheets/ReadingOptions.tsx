import { useState, type ReactNode } from 'react';
import type { Layout } from '../../domain/spreadsheets/layout.ts';
import { SEPARATORS } from '../../domain/spreadsheets/limits.ts';
import type { Outline, Overrides } from '../../domain/spreadsheets/proposal.ts';
import { Select } from '../controls/Field.tsx';
import { Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';

interface Props {
  readonly outline: Outline;
  readonly overrides: Overrides;
  readonly onChange: (overrides: Overrides) => void;
}

/** Stands for null in a list of columns or lines. */
const NONE = -1;

/** The doubts that one of the folded choices settles. */
const UNFOLDING = ['two-names', 'machines', 'table-below', 'thousands', 'typed-list'];

export function ReadingOptions({ outline, overrides, onChange }: Props): ReactNode {
  const { column, options: text } = useMessages('spreadsheets').spreadsheets;
  // A choice shows at once, while the file is still being read again.
  const { sheet = outline.sheet, separator = outline.separator } = overrides;
  const shown = { ...outline, ...overrides };
  const { sheets, columns, headerLines, twoWay } = outline;
  const [startsOpen] = useState(
    outline.doubts.some(({ kind }) => UNFOLDING.includes(kind)) ||
      outline.restOfName !== null ||
      outline.machine !== null,
  );

  const columnChoice = (role: keyof Layout, isNeeded = false): ReactNode => (
    <Select
      label={text[role]}
      value={shown[role] ?? NONE}
      options={[
        ...(isNeeded && shown[role] !== null ? [] : [[NONE, text.none] as const]),
        ...columns.map((example, index) => [index, column(index + 1, example)] as const),
      ]}
      onChange={(index) => onChange({ [role]: index === NONE ? null : index })}
    />
  );

  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={text.sheet}
          value={sheet}
          options={sheets.map((name, index) => [index, name])}
          onChange={(index) => onChange({ sheet: index })}
        />
      )}
      <Pair>
        {columnChoice('name', true)}
        {columnChoice('score', true)}
      </Pair>
      <details open={startsOpen}>
        <summary>{text.more}</summary>
        <Pair>
          {columnChoice('restOfName')}
          {columnChoice('machine')}
          <Select
            label={text.headerLine}
            value={shown.headerLine ?? NONE}
            options={[
              [NONE, text.none],
              ...headerLines.map((row) => [row.line, column(row.line, row.text)] as const),
            ]}
            onChange={(line) => onChange({ headerLine: line === NONE ? null : line })}
          />
          {separator && (
            <Select
              label={text.separator}
              value={separator}
              options={SEPARATORS.map((each) => [each, text.separators[each]])}
              onChange={(each) => onChange({ separator: each })}
            />
          )}
          {twoWay && (
            <Select
              label={text.twoWay(twoWay.example)}
              value={(overrides.decimals ?? twoWay.isDecimal) ? 'decimal' : 'thousands'}
              options={[
                ['thousands', text.thousands],
                ['decimal', text.decimal],
              ]}
              onChange={(way) => onChange({ decimals: way === 'decimal' })}
            />
          )}
        </Pair>
      </details>
    </>
  );
}
