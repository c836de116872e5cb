import type { ReactNode } from 'react';
import { firstClickOnly } from '../controls/presses.ts';
import { ToolButton } from '../controls/Tool.tsx';
import { useMessages } from '../services.ts';

interface Props {
  readonly stands: boolean;
  /** Makes the button's full name from "Take back" or "Put back". */
  readonly label: (action: string) => string;
  readonly onReverse: (kind: 'take-back' | 'put-back') => void;
}

/** Takes back what stands, and puts back what does not. It is one button, so that the keyboard keeps its place. */
export function ReverseButton({ stands, label, onReverse }: Props): ReactNode {
  const text = useMessages().scores.history;
  const action = stands ? text.takeBack : text.putBack;
  return (
    <ToolButton
      look="quiet"
      icon={stands ? 'undo' : 'redo'}
      aria-label={label(action)}
      label={action}
      changesOnPress
      onClick={firstClickOnly(() => onReverse(stands ? 'take-back' : 'put-back'))}
    />
  );
}
