import type { Mode } from './setup.ts';

/** A `past-puzzle` was solved after its day. A `daily` is the timed one, which only older results have. */
type ModeKind = Mode['kind'] | 'puzzle' | 'past-puzzle' | 'daily';

interface ModeRules {
  /** What ends it: life running out, the last word of the list, the player, or a solved puzzle. */
  readonly endsWith: 'life' | 'list' | 'button' | 'puzzle';
  /** It cannot be played with a built-in list. */
  readonly needsOwnList: boolean;
  /** Its grids can be played again, so only the first try counts. */
  readonly canBeReplayed: boolean;
  readonly keepsStreak: boolean;
}

export const MODES: Readonly<Record<ModeKind, ModeRules>> = {
  classic: { endsWith: 'life', needsOwnList: false, canBeReplayed: false, keepsStreak: false },
  challenge: { endsWith: 'life', needsOwnList: false, canBeReplayed: true, keepsStreak: false },
  daily: { endsWith: 'life', needsOwnList: false, canBeReplayed: true, keepsStreak: true },
  practice: { endsWith: 'button', needsOwnList: false, canBeReplayed: false, keepsStreak: false },
  lesson: { endsWith: 'list', needsOwnList: true, canBeReplayed: false, keepsStreak: false },
  puzzle: { endsWith: 'puzzle', needsOwnList: true, canBeReplayed: false, keepsStreak: true },
  'past-puzzle': {
    endsWith: 'puzzle',
    needsOwnList: true,
    canBeReplayed: false,
    keepsStreak: false,
  },
};

/** A game's setup, a race, or a result, which keeps only the kind of its mode. */
interface HasMode {
  readonly mode: ModeKind | { readonly kind: ModeKind };
}

function rulesOf({ mode }: HasMode): ModeRules {
  return MODES[typeof mode === 'string' ? mode : mode.kind];
}

export function isTimed(played: HasMode): boolean {
  return rulesOf(played).endsWith === 'life';
}

export function isLesson(played: HasMode): boolean {
  return rulesOf(played).endsWith === 'list';
}

export function isPuzzle(played: HasMode): boolean {
  return rulesOf(played).endsWith === 'puzzle';
}
