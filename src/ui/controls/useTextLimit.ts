import { useState, type ChangeEvent, type InputEvent } from 'react';
import { useMessages } from '../services.ts';

interface Handlers<Element> {
  readonly onBeforeInput: (event: InputEvent<Element>) => void;
  readonly onChange: (event: ChangeEvent<Element, Element>) => void;
}

/**
 * Keeps overlong text out of a controlled field. Returns the message to show after a refusal,
 * and the handlers to put on the field.
 */
export function useTextLimit<Element extends HTMLInputElement | HTMLTextAreaElement>(
  { value, onChange }: { value?: unknown; onChange?: Handlers<Element>['onChange'] },
  isTooLong: (text: string) => boolean,
): [string | undefined, Handlers<Element>] {
  const { tooLong } = useMessages().shell;
  const [refused, setRefused] = useState<{ value: unknown }>();
  if (refused && refused.value !== value) setRefused(undefined);

  return [
    refused && tooLong,
    {
      // The browser lays pasted text out before `onChange` is called.
      onBeforeInput(event) {
        if (!isTooLong(event.data)) return;
        event.preventDefault();
        setRefused({ value });
      },
      onChange: (event) =>
        isTooLong(event.target.value) ? setRefused({ value }) : onChange?.(event),
    },
  ];
}
