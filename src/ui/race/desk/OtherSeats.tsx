import type { ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/firstClickOnly.ts';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card } from '../../controls/Layout.tsx';
import { RemoveButton } from '../../controls/RemoveButton.tsx';
import { useMessages } from '../../services.ts';

interface Props {
  readonly title: string;
  readonly names: readonly string[];
  readonly onRemove?: (name: string) => void;
  readonly onPutBack?: (name: string) => void;
}

/** A list of people who have a seat and are not in the race. It is not shown while it is empty. */
export function OtherSeats({ title, names, onRemove, onPutBack }: Props): ReactNode {
  const { putBack } = useMessages().race;
  if (names.length === 0) return null;
  return (
    <Card title={title}>
      <ItemList label={title}>
        {names.map((name) => (
          <Item key={name} title={<bdi translate="no">{name}</bdi>}>
            {onRemove && <RemoveButton name={name} onRemove={onRemove} />}
            {onPutBack && (
              <Button
                aria-label={`${putBack}: ${name}`}
                onClick={firstClickOnly(() => onPutBack(name))}
              >
                {putBack}
              </Button>
            )}
          </Item>
        ))}
      </ItemList>
    </Card>
  );
}
