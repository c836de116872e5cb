import type { ReactNode } from 'react';
import styles from './FittedName.module.css';

/**
 * A name that wraps only between its words, and shrinks if one of them is too wide.
 * It is measured, since a count of letters says little about the width of a Bengali word.
 */
export function FittedName({ name }: { name: string }): ReactNode {
  return (
    <bdi ref={shrinkToParent} className={styles.name} translate="no">
      {name}
    </bdi>
  );
}

function shrinkToParent(name: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const available = name.parentElement?.clientWidth ?? Infinity;
    name.style.transform = `scale(${Math.min(1, available / name.offsetWidth)})`;
  });
  observer.observe(name);
  return () => observer.disconnect();
}
