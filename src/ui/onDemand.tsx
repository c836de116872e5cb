import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Section } from '../i18n/messages.ts';
import type { Stop } from '../state/ports.ts';
import type { Services } from '../state/services.ts';
import { Notice } from './controls/Notice.tsx';
import { ReloadButton } from './controls/ReloadButton.tsx';
import { useMessages, useServices } from './services.ts';

const FETCH_AGAIN_MS = 3000;

interface Options {
  /** The words that the component needs beyond the core ones. */
  readonly sections?: readonly Section[];
  readonly placeholder?: ReactNode;
}

/** `fallback` is shown under the notice while the component cannot be fetched. */
type OnDemand<Props> = ComponentType<Props & { fallback?: ReactNode }> & {
  readonly preload: (services: Services) => Promise<void>;
};

/**
 * A component whose code and words are fetched when it is first shown. React's `lazy` would hold
 * its fallback on screen for 300 ms, even when the code has arrived long before.
 * A failed fetch is said in the component's own place, so the rest of the page goes on working.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { sections = [], placeholder }: Options = {},
): OnDemand<Props> {
  let fetched: { default: ComponentType<Props> } | undefined;

  async function preload({ language }: Services): Promise<void> {
    [fetched] = await Promise.all([load(), ...sections.map(language.getState().fetchSection)]);
  }

  function Deferred(props: Props & { fallback?: ReactNode }): ReactNode {
    const services = useServices();
    const [code, setCode] = useState(fetched);
    const [failures, setFailures] = useState(0);
    const hasWords = useStore(services.language, ({ messages }) =>
      sections.every((section) => section in messages),
    );

    useEffect((): Stop | undefined => {
      const fetchCode = (): void =>
        void preload(services).then(
          () => setCode(fetched),
          () => setFailures(failures + 1),
        );
      if (failures > 0) return services.platform.clock.after(FETCH_AGAIN_MS, fetchCode);
      fetchCode();
      return undefined;
    }, [services, failures]);

    if (code && hasWords) return <code.default {...props} />;
    return failures > 0 ? <NotFetched>{props.fallback}</NotFetched> : placeholder;
  }

  return Object.assign(Deferred, { preload });
}

function NotFetched({ children }: { children: ReactNode }): ReactNode {
  const { shell } = useMessages();
  return (
    <>
      <Notice tone="bad" actions={<ReloadButton />}>
        {shell.notFetched}
      </Notice>
      {children}
    </>
  );
}
