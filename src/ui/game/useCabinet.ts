import { useLayoutEffect } from 'react';
import styles from './cabinet.module.css';

const CLASSES = ['always-dark', styles.cabinet ?? ''];

/** Makes the whole page a dark, lit arcade cabinet in either theme, while the caller is on screen. */
export function useCabinet(): void {
  useLayoutEffect(() => {
    document.body.classList.add(...CLASSES);
    return () => document.body.classList.remove(...CLASSES);
  }, []);
}
