import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import type { LeagueSettings } from '../../../domain/leagues/league.ts';
import {
  changedSettings,
  draftOf,
  newLeagueDraft,
  readLeague,
  type LeagueDraft,
  type TextField,
} from '../../../domain/leagues/leagueForm.ts';
import { shortId } from '../../../domain/scores/boardIds.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { Field, Problem } from '../../controls/Field.tsx';
import { FormDialog } from '../../controls/FormDialog.tsx';
import { Pair, Row, Stack } from '../../controls/Layout.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { leagueAddress } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useChanges } from '../../useView.ts';
import styles from './League.module.css';
import { planText } from './wording.ts';

const POINTS_FIELDS = ['points', 'seasonPoints', 'boardPoints'] as const;

interface Props {
  readonly hall: HallView;
  /** The id of the league to edit. Without one, the dialog makes a new league. */
  readonly id?: string;
  /** What the form is filled in with. */
  readonly from?: LeagueSettings;
  readonly onClose: () => void;
}

export function LeagueDialog({ hall, id: edited, from, onClose }: Props): ReactNode {
  const words = useMessages();
  const { scores, leagues } = words;
  const text = leagues.form;
  const { newId } = useServices().platform;
  // There is one id for the dialog, so that a second click finds the league made and makes no other.
  const [{ id, before }] = useState(() => ({
    id: edited ?? shortId(newId()),
    before: edited && from,
  }));
  const [draft, setDraft] = useState(from ? draftOf(from) : newLeagueDraft(hall.today));
  const [wasTried, setTried] = useState(false);
  const { problem, send, dismiss } = useChanges();
  const named = hall.boards.filter((board) => board.kind === 'named');
  const chosen = named.map((board) => board.id).filter((each) => draft.boards.includes(each));
  const { settings, problems } = readLeague({ ...draft, boards: chosen });
  const hasProblems = Object.keys(problems).length > 0;

  function type(change: Partial<LeagueDraft>): void {
    setDraft({ ...draft, ...change });
    dismiss();
  }

  function problemOf(field: keyof LeagueDraft): string | undefined {
    const found = wasTried ? problems[field] : undefined;
    return found && { ...scores.nameProblems, ...text.problems }[found];
  }

  const fieldFor = (field: TextField): ComponentProps<typeof Field> => ({
    label: text[field],
    value: draft[field],
    problem: problemOf(field),
    onChange: ({ target }) => type({ [field]: target.value }),
  });

  async function save(): Promise<void> {
    setTried(true);
    if (hasProblems) return;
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
      action={before ? scores.save : text.create}
      problem={problem}
      onSubmit={save}
      onClose={onClose}
    >
      <Field {...fieldFor('name')} />
      <Choice
        label={text.format}
        value={draft.isSeason ? 'season' : 'high-scores'}
        options={[
          ['high-scores', text.highScores],
          ['season', text.season],
        ]}
        onChange={(format) => type({ isSeason: format === 'season' })}
      />
      <Pair>
        <Field {...fieldFor('first')} type="date" />
        <Field {...fieldFor('last')} type="date" />
      </Pair>
      {draft.isSeason ? (
        <>
          <Switch
            label={text.oneNight}
            checked={draft.oneNight}
            onChange={(oneNight) => type({ oneNight })}
          />
          <Pair>
            <Field {...fieldFor('roundsThatCount')} inputMode="numeric" placeholder={text.all} />
            <Field {...fieldFor('finalists')} inputMode="numeric" placeholder={text.noFinal} />
          </Pair>
          <Switch label={text.bonus} checked={draft.bonus} onChange={(bonus) => type({ bonus })} />
        </>
      ) : (
        <Field {...fieldFor('boardsThatCount')} inputMode="numeric" placeholder={text.all} />
      )}
      <p role="status" className={styles.advice}>
        {problems.first || problems.last ? text.problems['no-day'] : planText(settings, words)}
      </p>
      <BoardChoice
        boards={named}
        chosen={chosen}
        problem={problemOf('boards')}
        onChange={(boards) => type({ boards })}
      />
      <details open={POINTS_FIELDS.some(problemOf) || undefined}>
        <summary>{scores.points}</summary>
        <Stack>
          {draft.isSeason && <Field {...fieldFor('boardPoints')} placeholder={text.byPlayers} />}
          <Field {...fieldFor(draft.isSeason ? 'seasonPoints' : 'points')} note={text.pointsNote} />
        </Stack>
      </details>
      {wasTried && hasProblems && <Problem>{text.mendFirst}</Problem>}
    </FormDialog>
  );
}

interface ChoiceProps {
  readonly boards: readonly { readonly id: string; readonly name: string }[];
  readonly chosen: readonly string[];
  readonly problem: string | undefined;
  readonly onChange: (chosen: string[]) => void;
}

function BoardChoice({ boards, chosen, problem, onChange }: ChoiceProps): ReactNode {
  const { scores, leagues } = useMessages();
  const problemId = useId();

  return (
    <fieldset className={styles.boards} aria-describedby={problemId}>
      <legend>{scores.boardList}</legend>
      <Row>
        <Button onClick={() => onChange(boards.map(({ id }) => id))}>{scores.allBoards}</Button>
        <Button look="quiet" onClick={() => onChange([])}>
          {leagues.form.chooseNone}
        </Button>
      </Row>
      {boards.map(({ id, name }) => (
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
      {boards.length === 0 && <p className="muted">{leagues.form.noBoards}</p>}
      <div id={problemId} role="status">
        {problem && <Problem>{problem}</Problem>}
      </div>
    </fieldset>
  );
}
