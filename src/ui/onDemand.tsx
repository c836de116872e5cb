import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Section } from '../i18n/messages.ts';
import type { Services } from '../state/services.ts';
import { useServices } from './services.ts';

interface Options {
  /** The words that the component needs beyond the core ones. */
  readonly sections?: readonly Section[];
  readonly placeholder?: ReactNode;
}

type OnDemand<Props> = ComponentType<Props> & {
  readonly preload: (services: Services) => Promise<void>;
};

/**
 * A component whose code and words are fetched when it is first shown. React's `lazy` would hold
 * its fallback on screen for 300 ms, even when the code has arrived long before.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { sections = [], placeholder }: Options = {},
): OnDemand<Props> {
  let fetched: { default: ComponentType<Props> } | undefined;

  async function preload({ language }: Services): Promise<void> {
    [fetched] = await Promise.all([load(), ...sections.map(language.getState().fetchSection)]);
  }

  function Deferred(props: Props): ReactNode {
    const services = useServices();
    const [code, setCode] = useState(fetched);
    const hasWords = useStore(services.language, ({ messages }) =>
      sections.every((section) => section in messages),
    );

    useEffect(() => {
      preload(services).then(
        () => setCode(fetched),
        // Thrown while rendering, where the error boundary can catch it.
        (error: unknown) =>
          setCode(() => {
            throw error;
          }),
      );
    }, [services]);

    return code && hasWords ? <code.default {...props} /> : placeholder;
  }

  return Object.assign(Deferred, { preload });
}
