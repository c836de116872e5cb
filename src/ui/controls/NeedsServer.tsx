import type { ReactNode } from 'react';
import { useIsShared } from '../services.ts';
import { useView } from '../useView.ts';
import { Disabled } from './disabled.ts';

/** Disables what is inside while a shared hall is out of reach. The top of the page says why. */
export function NeedsServer({ children }: { children: ReactNode }): ReactNode {
  const { problem } = useView(useIsShared() ? { view: 'hall' } : undefined);
  return <Disabled value={problem !== undefined}>{children}</Disabled>;
}
