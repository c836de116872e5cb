import type { MouseEvent, ReactNode } from 'react';
import { LANGUAGES } from '../../domain/language.ts';
import { LANGUAGE_NAMES } from '../../i18n/messages.ts';
import { Icon } from '../controls/Icon.tsx';
import { ADDRESSES, currentAddress, panelOf, scoresHome, type Route } from '../routes.ts';
import { useIsShared, useLanguage, useMessages, usePreferences } from '../services.ts';
import { useView } from '../useView.ts';
import styles from './Header.module.css';

export function Header({ route }: { route: Route }): ReactNode {
  const { shell } = useMessages();
  const isShared = useIsShared();
  const panel = panelOf(route);
  // The other panels do not open the hall just for this link, so there its page decides where to go.
  const hall = useView(panel === 'scores' ? { view: 'hall' } : undefined).value;
  const scoresLink = hall ? scoresHome(hall) : ADDRESSES.hallOrScores;
  const isWords = panel === 'game' || panel === 'puzzle' || panel === 'lists';
  const panels = [
    { href: ADDRESSES.play, text: shell.play, isOpen: isWords },
    { href: scoresLink, text: shell.scores, isOpen: panel === 'scores' },
    ...(isShared ? [{ href: ADDRESSES.race, text: shell.race, isOpen: panel === 'race' }] : []),
    { href: ADDRESSES.pizza, text: shell.pizza, isOpen: panel === 'pizza' },
  ];

  return (
    <header className={styles.marquee}>
      <div className={styles.inner}>
        <p className={styles.brand}>
          <img src="./icon.svg" alt="" width="40" height="40" />
          <span translate="no">
            Arcade <b>Night</b>
          </span>
        </p>
        <nav aria-label={shell.panels}>
          {panels.map(({ href, text, isOpen }) => (
            <a key={href} href={href} aria-current={isOpen && 'page'} onClick={stayIfOpen}>
              {text}
            </a>
          ))}
        </nav>
        <LanguagePicker />
      </div>
    </header>
  );
}

/** A click on the open panel's link does nothing. The panel may show a longer address, so the browser would add a history entry. */
function stayIfOpen(event: MouseEvent<HTMLAnchorElement>): void {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!opensElsewhere && event.currentTarget.hash === currentAddress()) event.preventDefault();
}

/** The browser's own menu lies invisibly over a two-letter label, since a language's name is too wide for a phone. */
function LanguagePicker(): ReactNode {
  const { shell } = useMessages();
  const language = useLanguage();
  const { choose } = usePreferences();
  return (
    <div className={styles.language}>
      <Icon name="globe" />
      <span aria-hidden>{language}</span>
      <select
        aria-label={shell.language}
        value={language}
        onChange={({ target }) => choose({ language: LANGUAGES[target.selectedIndex] ?? null })}
      >
        {LANGUAGES.map((option) => (
          <option key={option} value={option} lang={option}>
            {LANGUAGE_NAMES[option]}
          </option>
        ))}
      </select>
    </div>
  );
}
