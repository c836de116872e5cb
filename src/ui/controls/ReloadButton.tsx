import type { ComponentProps, ReactNode } from 'react';
import { useStore } from 'zustand';
import { useMessages, useServices } from '../services.ts';
import { Button } from './Button.tsx';

/** Unlike the browser's own reload, it fetches and starts the newest release. */
export function ReloadButton(props: Pick<ComponentProps<typeof Button>, 'look'>): ReactNode {
  const { shell } = useMessages();
  const { reload, isReloading, isOutOfReach } = useStore(useServices().updates);
  return (
    <Button {...props} aria-disabled={isReloading} onClick={() => void reload()}>
      {isOutOfReach ? shell.reloadLater : shell.reload}
    </Button>
  );
}
