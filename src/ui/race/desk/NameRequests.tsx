import type { ReactNode } from 'react';
import type { NameRequest } from '../../../domain/race/race.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/firstClickOnly.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { useChanges } from '../../useChanges.ts';

/** Names that only the attendant can give: a seat that is taken, or one that a block list stops. */
export function NameRequests({
  race,
  asks,
}: {
  race: string;
  asks: readonly NameRequest[];
}): ReactNode {
  const text = useMessages('race').race.requests;
  const { problem, send } = useChanges();
  if (asks.length === 0) return null;

  return (
    <Card title={text.title}>
      <ItemList label={text.title}>
        {asks.map(({ device, name, reason }) => (
          <Item key={device} title={<bdi translate="no">{name}</bdi>} note={text.reasons[reason]}>
            <IconButton
              icon="close"
              label={`${text.refuse}: ${name}`}
              onClick={firstClickOnly(() => void send({ type: 'refuse-name', race, device }))}
            />
            <Button
              aria-label={`${text.grants[reason]}: ${name}`}
              onClick={firstClickOnly(() => void send({ type: 'grant-name', race, device }))}
            >
              {text.grants[reason]}
            </Button>
          </Item>
        ))}
      </ItemList>
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}
