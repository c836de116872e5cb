import { useState, type ReactNode } from 'react';
import type { Answer } from '../../../protocol/messages.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { ConfirmDialog } from '../../controls/ConfirmDialog.tsx';
import { firstClickOnly } from '../../controls/presses.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { useChanges } from '../../useView.ts';

type NameRequest = NonNullable<Answer<'race-desk'>>['asks'][number];

interface Props {
  readonly race: string;
  readonly requests: readonly NameRequest[];
}

/** The names that only the attendant can give: those that are taken, and those that may be rude. */
export function NameRequests({ race, requests }: Props): ReactNode {
  const text = useMessages().race.requests;
  const { problem, send } = useChanges();
  const [toConfirm, setToConfirm] = useState<NameRequest>();
  if (requests.length === 0 && !problem && !toConfirm) return null;

  const decide = (type: 'grant-name' | 'refuse-name', { device, name }: NameRequest): void =>
    void send({ type, race, device, name });
  const grant = (request: NameRequest): void =>
    request.isInUse ? setToConfirm(request) : decide('grant-name', request);

  return (
    <Card title={text.title}>
      <ItemList label={text.title}>
        {requests.map((request) => (
          <Item
            key={request.device}
            title={<bdi translate="no">{request.name}</bdi>}
            note={request.isInUse ? text.inUse : text.reasons[request.reason]}
          >
            <IconButton
              icon="close"
              label={`${text.refuse}: ${request.name}`}
              onClick={firstClickOnly(() => decide('refuse-name', request))}
            />
            <Button
              aria-label={`${text.grants[request.reason]}: ${request.name}`}
              onClick={firstClickOnly(() => grant(request))}
            >
              {text.grants[request.reason]}
            </Button>
          </Item>
        ))}
      </ItemList>
      {problem && <HallNotice problem={problem} />}
      {toConfirm && (
        <ConfirmDialog
          action={text.grants.taken}
          onConfirm={() => decide('grant-name', toConfirm)}
          onClose={() => setToConfirm(undefined)}
        >
          {text.inUseWarning(toConfirm.name)}
        </ConfirmDialog>
      )}
    </Card>
  );
}
