import type { ReactNode } from 'react';
import type { Route } from '../routes.ts';
import { PuzzlePage } from './puzzle/PuzzlePage.tsx';
import { Invitation } from './start/Invitation.tsx';

/** The games that an address names: a puzzle, a challenge, or a teacher's list, which may be a puzzle too. */
export default function LinkedGame({ route }: { route: Route }): ReactNode {
  if (route.page === 'puzzle') return <PuzzlePage code={route.code} />;
  const isInvitation = route.page === 'challenge' || route.page === 'words';
  return isInvitation && <Invitation key={route.code} kind={route.page} code={route.code} />;
}
