import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import type { League } from '../../../domain/leagues/league.ts';
import {
  changedSettings,
  draftOf,
  newLeagueDraft,
  readLeague,
  type LeagueDraft,
} from '../../../domain/leagues/leagueForm.ts';
import { shortId } from '../../../domain/scores/boardIds.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { Button } from '../../controls/Button.tsx';
import { Field, Problem } from '../../controls/Field.tsx';
import { FormDialog } from '../../controls/FormDialog.tsx';
import { Pair } from '../../controls/Layout.tsx';
import { leagueAddress } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useChanges } from '../../useView.ts';
import styles from './League.module.css';

interface Props {
  readonly hall: HallView;
  /** The league to edit. Without one, the dialog makes a new league. */
  readonly league?: League;
  readonly onClose: () => void;
}

export function LeagueDialog({ hall, league, onClose }: Props): ReactNode {
  const { scores, leagues } = useMessages();
  const text = leagues.form;
  const { newId } = useServices().platform;
  // There is one id for the dialog, so that a second click finds the league made and makes no other.
  const [{ id, before }] = useState(() => ({ id: league?.id ?? shortId(newId()), before: league }));
  const [draft, setDraft] = useState(before ? draftOf(before) : newLeagueDraft(hall.today));
  const [wasTried, setTried] = useState(false);
  const { problem, send, dismiss } = useChanges();
  const machines = hall.boards.filter((board) => board.kind === 'named');
  const chosen = machines.map((board) => board.id).filter((each) => draft.boards.includes(each));
  const { settings, problems } = readLeague({ ...draft, boards: chosen });

  function type(change: Partial<LeagueDraft>): void {
    setDraft({ ...draft, ...change });
    dismiss();
  }

  function problemOf(field: keyof LeagueDraft): string | undefined {
    const found = wasTried ? problems[field] : undefined;
    return found && { ...scores.nameProblems, ...text.problems }[found];
  }

  const fieldFor = (field: Exclude<keyof LeagueDraft, 'boards'>): ComponentProps<typeof Field> => ({
    label: text[field],
    value: draft[field],
    problem: problemOf(field),
    onChange: ({ target }) => type({ [field]: target.value }),
  });

  async function save(): Promise<void> {
    setTried(true);
    if (!settings) return;
    const saved = await send(
      before
        ? { kind: 'league-settings', league: id, ...changedSettings(before, settings) }
        : { kind: 'new-league', league: id, ...settings },
    );
    if (!saved?.ok) return;
    onClose();
    location.assign(leagueAddress(id));
  }

  return (
    <FormDialog
      title={before ? leagues.edit : leagues.newLeague}
      action={before ? text.save : text.create}
      problem={problem}
      onSubmit={save}
      onClose={onClose}
    >
      <Field {...fieldFor('name')} />
      <MachineChoice
        machines={machines}
        chosen={chosen}
        problem={problemOf('boards')}
        onChange={(boards) => type({ boards })}
      />
      <Pair>
        <Field {...fieldFor('first')} type="date" />
        <Field {...fieldFor('last')} type="date" />
      </Pair>
      <Field {...fieldFor('points')} note={text.pointsNote} />
      <Field
        {...fieldFor('boardsThatCount')}
        inputMode="numeric"
        placeholder={text.all}
        note={text.countNote}
      />
      {wasTried && !settings && <Problem>{text.mendFirst}</Problem>}
    </FormDialog>
  );
}

interface ChoiceProps {
  readonly machines: readonly { readonly id: string; readonly name: string }[];
  readonly chosen: readonly string[];
  readonly problem: string | undefined;
  readonly onChange: (chosen: string[]) => void;
}

function MachineChoice({ machines, chosen, problem, onChange }: ChoiceProps): ReactNode {
  const { leagues } = useMessages();
  const problemId = useId();
  const hasAll = chosen.length === machines.length;

  return (
    <fieldset className={styles.machines} aria-describedby={problemId}>
      <legend>{leagues.machines}</legend>
      {machines.map(({ id, name }) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
            }
          />
          <bdi>{name}</bdi>
        </label>
      ))}
      {machines.length === 0 && <p className="muted">{leagues.form.noMachines}</p>}
      {machines.length > 2 && (
        <Button onClick={() => onChange(hasAll ? [] : machines.map(({ id }) => id))}>
          {hasAll ? leagues.form.chooseNone : leagues.form.chooseAll}
        </Button>
      )}
      <div id={problemId} role="status">
        {problem && <Problem>{problem}</Problem>}
      </div>
    </fieldset>
  );
}
