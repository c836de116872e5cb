import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';
import { IconButton } from './Button.tsx';
import { firstClickOnly } from './firstClickOnly.ts';

/** Removes a player from a board or a race. */
export function RemoveButton({
  name,
  onRemove,
}: {
  name: string;
  onRemove: (name: string) => void;
}): ReactNode {
  const { remove } = useMessages().scores;
  return (
    <IconButton icon="trash" label={remove(name)} onClick={firstClickOnly(() => onRemove(name))} />
  );
}
