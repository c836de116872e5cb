import { useState, type ReactNode } from 'react';
import { IconButton, LinkButton } from '../controls/Button.tsx';
import { Row } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import { useView } from '../useView.ts';
import { kindOf } from './kindOf.ts';
import styles from './RaceCall.module.css';

/** Tells a seated guest on another panel that their race has begun. */
export function RaceCall(): ReactNode {
  const { race: text, shell } = useMessages();
  const { value: call, problem } = useView({ view: 'race-call' });
  const [dismissed, setDismissed] = useState<string>();
  if (!call || problem || call.race === dismissed) return null;

  return (
    <div className={styles.call}>
      <Notice
        tone="good"
        actions={
          <Row>
            <LinkButton look="primary" href={ADDRESSES.race}>
              {text.playNow}
            </LinkButton>
            <IconButton icon="close" label={shell.close} onClick={() => setDismissed(call.race)} />
          </Row>
        }
      >
        {text[kindOf(call)].begun}
      </Notice>
    </div>
  );
}
