import type { Language } from '../domain/language.ts';

// English sets the shapes, so a message that another language lacks is a type error.

/** What the first screen needs. */
export type Core = typeof import('./en/core.ts').core;

/** What is fetched with the screen that it belongs to. */
export type Sections = typeof import('./en/gameOver.ts') &
  typeof import('./en/gameOptions.ts') &
  typeof import('./en/puzzle.ts') &
  typeof import('./en/invitation.ts') &
  typeof import('./en/ownWords.ts') &
  typeof import('./en/statistics.ts') &
  typeof import('./en/scores.ts') &
  typeof import('./en/players.ts') &
  typeof import('./en/leagues.ts') &
  typeof import('./en/sharing.ts') &
  typeof import('./en/race.ts') &
  typeof import('./en/manage.ts') &
  typeof import('./en/spreadsheets.ts') &
  typeof import('./en/wall.ts') &
  typeof import('./en/pizza.ts');

export type Section = keyof Sections;

export type Messages<Name extends Section = never> = Core & Pick<Sections, Name>;

type Catalogue = { readonly core: () => Promise<{ core: Core }> } & {
  readonly [Name in Section]: () => Promise<Pick<Sections, Name>>;
};

export const CATALOGUES: Readonly<Record<Language, Catalogue>> = {
  en: {
    core: () => import('./en/core.ts'),
    gameOptions: () => import('./en/gameOptions.ts'),
    gameOver: () => import('./en/gameOver.ts'),
    puzzle: () => import('./en/puzzle.ts'),
    invitation: () => import('./en/invitation.ts'),
    ownWords: () => import('./en/ownWords.ts'),
    statistics: () => import('./en/statistics.ts'),
    scores: () => import('./en/scores.ts'),
    players: () => import('./en/players.ts'),
    leagues: () => import('./en/leagues.ts'),
    sharing: () => import('./en/sharing.ts'),
    race: () => import('./en/race.ts'),
    manage: () => import('./en/manage.ts'),
    spreadsheets: () => import('./en/spreadsheets.ts'),
    wall: () => import('./en/wall.ts'),
    pizza: () => import('./en/pizza.ts'),
  },
  hu: {
    core: () => import('./hu/core.ts'),
    gameOptions: () => import('./hu/gameOptions.ts'),
    gameOver: () => import('./hu/gameOver.ts'),
    puzzle: () => import('./hu/puzzle.ts'),
    invitation: () => import('./hu/invitation.ts'),
    ownWords: () => import('./hu/ownWords.ts'),
    statistics: () => import('./hu/statistics.ts'),
    scores: () => import('./hu/scores.ts'),
    players: () => import('./hu/players.ts'),
    leagues: () => import('./hu/leagues.ts'),
    sharing: () => import('./hu/sharing.ts'),
    race: () => import('./hu/race.ts'),
    manage: () => import('./hu/manage.ts'),
    spreadsheets: () => import('./hu/spreadsheets.ts'),
    wall: () => import('./hu/wall.ts'),
    pizza: () => import('./hu/pizza.ts'),
  },
  bn: {
    core: () => import('./bn/core.ts'),
    gameOptions: () => import('./bn/gameOptions.ts'),
    gameOver: () => import('./bn/gameOver.ts'),
    puzzle: () => import('./bn/puzzle.ts'),
    invitation: () => import('./bn/invitation.ts'),
    ownWords: () => import('./bn/ownWords.ts'),
    statistics: () => import('./bn/statistics.ts'),
    scores: () => import('./bn/scores.ts'),
    players: () => import('./bn/players.ts'),
    leagues: () => import('./bn/leagues.ts'),
    sharing: () => import('./bn/sharing.ts'),
    race: () => import('./bn/race.ts'),
    manage: () => import('./bn/manage.ts'),
    spreadsheets: () => import('./bn/spreadsheets.ts'),
    wall: () => import('./bn/wall.ts'),
    pizza: () => import('./bn/pizza.ts'),
  },
};

/** Each language under its own name, the same in every catalogue. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  hu: 'Magyar',
  bn: 'বাংলা',
};
