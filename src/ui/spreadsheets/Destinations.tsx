import { useDeferredValue, useState, type ReactNode } from 'react';
import { isoDate, readIsoDate } from '../../domain/calendar.ts';
import { RULES } from '../../domain/scores/rules.ts';
import { type OpenPreview } from '../../state/spreadsheets/importer.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Field, Select } from '../controls/Field.tsx';
import { Stack } from '../controls/Layout.tsx';
import { Switch } from '../controls/Switch.tsx';
import { useMessages } from '../services.ts';
import { boardName, valueText } from '../scores/wording.ts';

const BOARDS_AT_A_TIME = 30;

/** Says to which boards the scores go, and lets the user choose what becomes of them there. */
export function Destinations({ draft, actions }: OpenPreview): ReactNode {
  const { preview, choices } = draft;
  const words = useMessages();
  const text = words.spreadsheets.destinations;
  const { boards, repeats, columns, question } = preview;
  const [wanted, setWanted] = useState(BOARDS_AT_A_TIME);
  // The boards are drawn just after the table, since both at once would hold up the page.
  const shown = useDeferredValue(wanted, 0);
  const { rules, add, keepsOldNames = false } = choices.overrides;
  const hasDays = choices.day !== null || columns.some(({ role }) => role === 'day');
  const ruleNames = RULES.map((rule) => [rule, words.scores.rules[rule]] as const);

  return (
    <Stack>
      <Field
        type="date"
        label={text.day}
        note={hasDays ? undefined : text.noDay}
        defaultValue={choices.day === null ? '' : isoDate(choices.day)}
        onChange={({ target }) => actions.choose({ day: readIsoDate(target.value) ?? null })}
      />
      <Choice
        label={text.mode}
        value={choices.clear ? 'replace' : 'merge'}
        options={[
          ['merge', text.merge],
          ['replace', boards.length > 1 ? text.replaceBoards : text.replaceBoard],
        ]}
        onChange={(mode) => actions.choose({ clear: mode === 'replace' })}
      />
      {choices.clear && <p className="muted">{text.replaceNote}</p>}
      {boards.some(({ board }) => board.rule === 'total') && question?.kind !== 'totals' && (
        <Select
          label={text.totals}
          value={add ? 'add' : 'set'}
          options={[
            ['set', text.setTotals],
            ['add', text.addToTotals],
          ]}
          onChange={(way) => actions.override({ add: way === 'add' })}
        />
      )}
      {add === false && hasDays && <p className="muted">{text.totalsHaveNoDay}</p>}
      {repeats > 0 && (
        <Switch
          label={text.again(repeats)}
          checked={choices.again}
          onChange={(again) => actions.choose({ again })}
        />
      )}
      {(preview.hasOldNames || keepsOldNames) && (
        <Switch
          label={text.oldNames}
          checked={!keepsOldNames}
          onChange={(on) => actions.override({ keepsOldNames: !on })}
        />
      )}
      {boards.length > 0 && <h3>{text.title}</h3>}
      {boards.slice(0, shown).map(({ board, scores, leader }) => (
        <div key={board.kind === 'new' ? `new ${board.name}` : board.id}>
          {board.kind === 'new' ? (
            <Select
              label={text.board(board.name, text.newBoard, scores)}
              value={RULES.find((rule) => rule === rules?.[board.name]) ?? board.rule}
              options={ruleNames}
              onChange={(rule) => actions.override({ rules: { ...rules, [board.name]: rule } })}
            />
          ) : (
            <p>{text.board(boardName(board, words), words.scores.rules[board.rule], scores)}</p>
          )}
          {leader && (
            <p className="muted">
              <b>{text.leader(leader.name, valueText(board.rule, leader.value, words))}</b>
            </p>
          )}
        </div>
      ))}
      {boards.length > wanted && (
        <Button onClick={() => setWanted(wanted + BOARDS_AT_A_TIME)}>{words.shell.showMore}</Button>
      )}
    </Stack>
  );
}
