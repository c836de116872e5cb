import { lazy, type ComponentType, type ReactNode } from 'react';
import { Notice } from './controls/Notice.tsx';
import { ReloadButton } from './controls/ReloadButton.tsx';
import { useMessages } from './services.ts';

/** React's `lazy`, except that a failed fetch is said in the screen's own place, so the rest of the page goes on working. */
export function lazyScreen<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(() => load().catch(() => ({ default: NotFetched })));
}

function NotFetched(): ReactNode {
  return (
    <Notice tone="bad" actions={<ReloadButton />}>
      {useMessages().shell.notFetched}
    </Notice>
  );
}
