import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';
import styles from './devices.module.css';

export function KeyboardHelp(): ReactNode {
  return <p className={`muted ${styles.notOnTouchScreens}`}>{useMessages().game.keys}</p>;
}
