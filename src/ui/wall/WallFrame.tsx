import { useEffect, useState, type ReactNode } from 'react';
import { isStorageProblem } from '../../domain/storageProblem.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Stop } from '../../state/ports.ts';
import { IconButton, LinkButton } from '../controls/Button.tsx';
import { focusIfLost } from '../controls/focus.ts';
import { Icon } from '../controls/Icon.tsx';
import { useMessages, useServices } from '../services.ts';
import { useKeepAwake } from '../useKeepAwake.ts';
import { useView } from '../useView.ts';
import { lengthOf } from '../controls/lengthOf.ts';
import styles from './WallFrame.module.css';

const IDLE_AFTER_MS = 5000;
const INPUT_EVENTS = ['pointermove', 'pointerdown', 'keydown'];

interface Props {
  /** The address that the close button leads to. */
  readonly exit: string;
  /** Why the screen is behind, beyond what the frame knows of the hall itself. */
  readonly problem?: HallProblem | undefined;
  /** They join the frame's own, which hide while nobody is there. */
  readonly controls?: ReactNode;
  readonly children: ReactNode;
}

/**
 * The dark stage of every wall screen: the hall's name, the wake lock, and word of an outage.
 * Size its contents in `em`, and keep to what Chromium 85 can draw.
 */
export function WallFrame({ exit, problem, controls, children }: Props): ReactNode {
  const { wall: text } = useMessages();
  const { fullScreen } = useServices().platform.page;
  const { value: hall, problem: hallProblem } = useView({ view: 'hall' });
  const name = hall?.name ?? 'Arcade Night';
  const isIdle = useIsIdle();
  useKeepAwake(true);
  useEffect(() => fullScreen?.leave, [fullScreen]);

  return (
    <div className={`always-dark ${styles.stage}`} data-idle={isIdle || undefined}>
      <h1 ref={focusIfLost} tabIndex={-1} className={styles.marquee} style={lengthOf(name)}>
        <bdi translate="no">{name}</bdi>
      </h1>
      <div className={styles.screen}>{children}</div>
      <Outage problem={hallProblem ?? problem} />

      <div className={styles.controls}>
        {controls}
        {fullScreen && (
          <IconButton icon="expand" label={text.fullScreen} onClick={fullScreen.toggle} />
        )}
        <LinkButton
          look="quiet"
          icon="close"
          href={exit}
          aria-label={text.leave}
          title={text.leave}
        />
      </div>
    </div>
  );
}

function Outage({ problem }: { problem: HallProblem | undefined }): ReactNode {
  const { wall: text, shell } = useMessages();
  return (
    <div role="status" className={styles.outage}>
      {problem && (
        <p>
          <Icon name="alert" />
          {isStorageProblem(problem) && problem !== 'failed'
            ? shell.storageProblems[problem]
            : problem === 'no-socket'
              ? text.noSocket
              : text.noConnection}
        </p>
      )}
    </div>
  );
}

/** True unless a mouse, a finger or a remote control has moved in the last few seconds. */
function useIsIdle(): boolean {
  const { clock } = useServices().platform;
  const [isIdle, setIdle] = useState(true);

  useEffect(() => {
    let stopTimer: Stop | undefined;
    const wake = (): void => {
      setIdle(false);
      stopTimer?.();
      stopTimer = clock.after(IDLE_AFTER_MS, () => setIdle(true));
    };
    INPUT_EVENTS.forEach((type) => window.addEventListener(type, wake));
    return () => {
      stopTimer?.();
      INPUT_EVENTS.forEach((type) => window.removeEventListener(type, wake));
    };
  }, [clock]);
  return isIdle;
}
