import { useId, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Choice.module.css';

interface Props<Tab> {
  readonly tabs: readonly (readonly [tab: Tab, label: string, page: ReactNode])[];
  readonly shown: Tab;
  readonly pageClass: string | undefined;
  readonly onShow: (tab: Tab) => void;
}

/** A bar of tabs over their pages. The hidden pages are rendered too, so that they can be printed. */
export function Tabs<Tab extends string>({
  tabs,
  shown,
  pageClass,
  onShow,
}: Props<Tab>): ReactNode {
  const id = useId();

  function followArrow({ key }: KeyboardEvent, from: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && tabs.at((from + step) % tabs.length);
    if (!next) return;
    onShow(next[0]);
    document.getElementById(id + next[0])?.focus();
  }

  return (
    <>
      <div role="tablist" className={styles.bar} data-screen-only>
        {tabs.map(([tab, label], at) => (
          <button
            key={tab}
            id={id + tab}
            role="tab"
            className={styles.option}
            aria-selected={tab === shown}
            tabIndex={tab === shown ? 0 : -1}
            onClick={() => onShow(tab)}
            onKeyDown={(event) => followArrow(event, at)}
          >
            {label}
          </button>
        ))}
      </div>
      {tabs.map(([tab, , page]) => (
        <div
          key={tab}
          role="tabpanel"
          className={pageClass}
          aria-labelledby={id + tab}
          hidden={tab !== shown}
        >
          {page}
        </div>
      ))}
    </>
  );
}
