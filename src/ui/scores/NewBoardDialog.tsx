import { useState, type ReactNode } from 'react';
import { shortId } from '../../domain/scores/boardIds.ts';
import { readName } from '../../domain/scores/names.ts';
import { RULES, type Rule } from '../../domain/scores/rules.ts';
import { Choice } from '../controls/Choice.tsx';
import { FormDialog } from '../controls/FormDialog.tsx';
import { scoresAddress } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import { useChanges } from '../useView.ts';
import { NameField } from './NameField.tsx';

export function NewBoardDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { scores } = useMessages();
  const { newId } = useServices().platform;
  // One id for the dialog, so that a second click finds the board made and makes no other.
  const [board] = useState(() => shortId(newId()));
  const [typed, setTyped] = useState('');
  const [rule, setRule] = useState<Rule>('best');
  const [wasTried, setTried] = useState(false);
  const { problem, send, dismiss } = useChanges();

  async function create(): Promise<void> {
    setTried(true);
    const name = readName(typed);
    if (!name.ok || !(await send({ kind: 'new-board', board, name: name.value, rule }))?.ok) return;
    onClose();
    location.assign(scoresAddress(board));
  }

  return (
    <FormDialog
      title={scores.newBoard.title}
      action={scores.newBoard.create}
      problem={problem}
      onSubmit={create}
      onClose={onClose}
    >
      <NameField
        label={scores.newBoard.name}
        text={typed}
        showsProblem={wasTried}
        onType={(name) => {
          setTyped(name);
          dismiss();
        }}
      />
      <RuleChoice rule={rule} onChange={setRule} />
    </FormDialog>
  );
}

export function RuleChoice({
  rule,
  onChange,
}: {
  rule: Rule;
  onChange: (rule: Rule) => void;
}): ReactNode {
  const { scores } = useMessages();
  const options = RULES.map((each) => [each, scores.rules[each]] as const);
  return (
    <>
      <Choice label={scores.newBoard.rule} value={rule} options={options} onChange={onChange} />
      <p className="muted">{scores.ruleNotes[rule]}</p>
    </>
  );
}
