import type { MouseEvent, ReactNode } from 'react';
import { LANGUAGES } from '../../domain/language.ts';
import { LANGUAGE_NAMES } from '../../i18n/messages.ts';
import { Icon } from '../controls/Icon.tsx';
import { ADDRESSES, currentAddress, type Route } from '../routes.ts';
import { useIsShared, useLanguage, useMessages, usePreferences } from '../services.ts';
import { useView } from '../useView.ts';
import styles from './Header.module.css';

const SCORES_PAGES = [
  'hall',
  'league',
  'scores',
  'mondays',
  'history',
  'players',
  'player',
  'cards',
  'pair',
];

export function Header({ page }: { page: Route['page'] }): ReactNode {
  const { shell } = useMessages();
  const isShared = useIsShared();
  // The other panels do not open the hall just for this link, so there its page decides where to go.
  const hall = useView(SCORES_PAGES.includes(page) ? { view: 'hall' } : undefined).value;
  const hasOwnBoards = hall?.boards.some(({ kind }) => kind === 'named');
  const scoresLink = hall ? ADDRESSES[hasOwnBoards ? 'hall' : 'scores'] : ADDRESSES.hallOrScores;
  const panels = [
    { href: ADDRESSES.play, text: shell.play, pages: ['play', 'challenge', 'words', 'puzzle'] },
    { href: scoresLink, text: shell.scores, pages: SCORES_PAGES },
    ...(isShared ? [{ href: ADDRESSES.race, text: shell.race, pages: ['race'] }] : []),
    { href: ADDRESSES.pizza, text: shell.pizza, pages: ['pizza'] },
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
          {panels.map(({ href, text, pages }) => (
            <a
              key={href}
              href={href}
              aria-current={pages.includes(page) && 'page'}
              onClick={stayIfOpen}
            >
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
