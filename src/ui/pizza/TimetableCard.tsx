import type { ReactNode } from 'react';
import { planTimetable, type Timetable } from '../../domain/pizza/timetable.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Field } from '../controls/Field.tsx';
import { Card } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import { useKeepAwake } from '../useKeepAwake.ts';
import { AmountList } from './AmountList.tsx';
import { methodOf } from './method.ts';
import { momentInWords, timeOfDay, whenItStarts, type TimeOfDay } from './times.ts';
import styles from './TimetableCard.module.css';
import { usePlan } from './usePlan.ts';
import { whyBlocked } from './wording.ts';

/** The day in order, from mixing the dough to the last pizza. */
export function TimetableCard(): ReactNode {
  const words = useMessages();
  const { timetable: text, fields } = words.pizza;
  const { plan, party, choose } = usePlan();
  const timetable = planTimetable(plan, party);
  const eatingAt = timeOfDay(plan.eatingAt, useServices().platform.is24Hour);

  // A cook with floury hands cannot unlock a phone.
  useKeepAwake(eatingAt !== null);

  return (
    <Card title={text.title}>
      <div className={styles.opening}>
        <div data-screen-only>
          <Field
            label={fields.eatingAt}
            type="time"
            value={plan.eatingAt}
            onChange={({ target }) => choose({ eatingAt: target.value })}
          />
        </div>
        <p role="status" data-screen-only={timetable.ok && !eatingAt ? true : undefined}>
          {timetable.ok
            ? summarise(timetable.value, eatingAt, words)
            : whyBlocked(timetable.problem, words)}
        </p>
      </div>
      {timetable.ok && timetable.value.steps.length > 0 && (
        <Steps timetable={timetable.value} eatingAt={eatingAt} />
      )}
    </Card>
  );
}

function summarise({ steps }: Timetable, eatingAt: TimeOfDay | null, words: Messages): string {
  const text = words.pizza.timetable;
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return text.nothingToBake;
  if (!eatingAt) return text.prompt;
  return text.summary(
    momentInWords(eatingAt, first.start, words),
    momentInWords(eatingAt, last.start, words),
  );
}

interface StepsProps {
  readonly timetable: Timetable;
  readonly eatingAt: TimeOfDay | null;
}

function Steps({ timetable, eatingAt }: StepsProps): ReactNode {
  const words = useMessages();
  const text = words.pizza.timetable;
  const { plan, party } = usePlan();
  const startsDaysBefore = timetable.steps.some(
    ({ start }) => eatingAt && eatingAt.minutes + start < 0,
  );

  return (
    <ol className={styles.steps} aria-label={text.title}>
      {timetable.steps.map((step) => {
        const { time, remark } = whenItStarts(eatingAt, step.start, words);
        const method = methodOf(step, { plan, party, timetable, eatingAt }, words);
        return (
          <li key={step.kind} className={step.kind === 'eat' ? styles.goal : undefined}>
            <p className={styles.when}>
              <b>{time}</b> <small>{remark || (startsDaysBefore && text.onTheDay)}</small>
            </p>{' '}
            <h3>{text.steps[step.kind]}</h3>{' '}
            <p className={styles.method}>
              {method.ok ? method.value.text : whyBlocked(method.problem, words)}
            </p>
            {method.ok && method.value.amounts && <AmountList amounts={method.value.amounts} />}
          </li>
        );
      })}
    </ol>
  );
}
