import type { ReactNode } from 'react';
import { toQuery } from '../../domain/pizza/link.ts';
import { Button } from '../controls/Button.tsx';
import { CopyButton } from '../controls/CopyButton.tsx';
import { Field } from '../controls/Field.tsx';
import { Card, Row, Stack } from '../controls/Layout.tsx';
import { fullLink } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import { planHash } from './planAddress.ts';
import { usePlan } from './usePlan.ts';
import { asPlainText, describeParty } from './wording.ts';

interface Props {
  readonly title: string;
  readonly copyLabel: string;
  /** The children as text, for the clipboard. */
  readonly lines: readonly string[];
  readonly children: ReactNode;
}

/** A card that names the party, and can be printed, copied or sent as a link. */
export function Handout({ title, copyLabel, lines, children }: Props): ReactNode {
  const words = useMessages();
  const { plan: text, fields } = words.pizza;
  const { print } = useServices().platform.page;
  const { plan, choose } = usePlan();
  const subtitle = describeParty(plan, words);

  return (
    <Card>
      <hgroup>
        <h2>{title}</h2>
        <p className="muted">{subtitle}</p>
      </hgroup>
      {children}
      <Stack data-screen-only>
        <Field
          label={fields.name}
          value={plan.name}
          onChange={({ target }) => choose({ name: target.value })}
        />
        <Row>
          <Button icon="print" onClick={print}>
            {text.print}
          </Button>
          <CopyButton label={copyLabel} text={asPlainText([title, subtitle, ...lines])} />
          <CopyButton label={text.copyLink} text={fullLink(planHash(toQuery(plan)))} />
        </Row>
      </Stack>
    </Card>
  );
}
