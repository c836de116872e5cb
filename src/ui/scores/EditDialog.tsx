import { useState, type ReactNode } from 'react';
import { addressOf, type Board } from '../../domain/scores/hall.ts';
import { readName } from '../../domain/scores/names.ts';
import { merged, MERGES, readValue, fitsRule, type Merge } from '../../domain/scores/rules.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Field } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Form } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { historyAddress } from '../routes.ts';
import { useMessages } from '../services.ts';
import { useView } from '../useView.ts';
import { useChanges } from '../useChanges.ts';
import { ValueField } from './ValueField.tsx';
import { valueText } from './wording.ts';

interface Props {
  readonly board: Board;
  readonly name: string;
  readonly onClose: () => void;
}

export function EditDialog({ board, name, onClose }: Props): ReactNode {
  const { scores } = useMessages('scores');
  const player = useView({ view: 'player', board: board.id, name }).value;
  if (!player) return null;
  return (
    <Dialog title={scores.edit(name)} onClose={onClose}>
      {player.known?.name === name ? (
        <EditForm board={board} name={name} held={player.known.value} onClose={onClose} />
      ) : (
        <HallNotice problem="player-gone" />
      )}
    </Dialog>
  );
}

/** `held` is live. The score field follows it until it is typed in. */
function EditForm({ board, name, held, onClose }: Props & { held: number }): ReactNode {
  const words = useMessages('scores');
  const { scores, format } = words;
  const text = scores.editing;
  const { id, rule } = board;
  const { problem, send, dismiss } = useChanges();
  const [typedName, setTypedName] = useState(name);
  /** With the score that it was typed over, so that points which came since are not wiped unseen. */
  const [typed, setTyped] = useState<{ text: string; was: number }>();

  const to = readName(typedName);
  const value = typed ? readValue(rule, typed.text) : ({ ok: true, value: held } as const);
  const isRenamed = to.ok && to.value !== name;
  const known = useView(isRenamed ? { view: 'player', board: id, name: to.value } : undefined).value
    ?.known;
  const other = known?.name === name ? undefined : known;
  const show = (number: number): string => valueText(rule, number, words);

  async function save(merge?: Merge): Promise<void> {
    if (!to.ok || !value.ok) return;
    const edit = {
      name,
      was: typed?.was ?? held,
      value: value.value,
      to: isRenamed ? to.value : undefined,
      merge,
    };
    if ((await send({ kind: 'edit', board: id, ...edit }))?.ok) onClose();
    else setTyped(typed && { ...typed, was: held });
  }

  const isReplaced = value.ok && value.value !== held;
  return (
    <Form onSubmit={() => void save()}>
      <Field
        label={text.name}
        value={typedName}
        problem={to.ok ? undefined : scores.nameProblems[to.problem]}
        onChange={({ target }) => {
          setTypedName(target.value);
          dismiss();
        }}
      />
      <ValueField
        label={rule === 'fastest' ? text.time : text.score}
        rule={rule}
        text={typed?.text ?? (rule === 'fastest' ? show(held) : format.bare(held))}
        showsProblem
        onType={(changed) => setTyped({ text: changed, was: typed?.was ?? held })}
      />
      <p className="muted" role="status">
        {text.now(name, show(held))}
      </p>
      {problem && problem !== 'name-taken' && <HallNotice problem={problem} />}

      {other && value.ok ? (
        <>
          <Notice tone="info">{text.taken(other.name, show(other.value))}</Notice>
          {(rule === 'total' ? MERGES : (['best'] as const)).map((merge) => {
            const result = merged(rule, merge, other.value, value.value);
            return (
              fitsRule(rule, result) && (
                <Button key={merge} onClick={() => void save(merge)}>
                  {text.merges[merge](show(result))}
                </Button>
              )
            );
          })}
        </>
      ) : (
        <Button type="submit" look="primary">
          {isRenamed ? (isReplaced ? text.both : text.rename) : text.replace}
        </Button>
      )}
      <LinkButton look="quiet" icon="history" href={historyAddress(addressOf(board), name)}>
        {text.history}
      </LinkButton>
    </Form>
  );
}
