import type { ReactNode } from 'react';
import { LinkButton } from '../controls/Button.tsx';
import { Poster } from '../controls/Layout.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';

/** Says why an address leads to no game, and leads to the start screen. */
export function NoGame(props: { title: string; reason: string; children?: ReactNode }): ReactNode {
  const { shell } = useMessages();
  return (
    <Poster title={props.title}>
      <p role="alert">{props.reason}</p>
      {props.children}
      <LinkButton look="primary" href={ADDRESSES.play}>
        {shell.toWordSearch}
      </LinkButton>
    </Poster>
  );
}
