import type { ReactNode } from 'react';
import { decodeChallenge, decodeList } from '../../domain/game/links.ts';
import { ReloadButton } from '../controls/ReloadButton.tsx';
import type { Route } from '../routes.ts';
import { useMessages } from '../services.ts';
import { NoGame } from './NoGame.tsx';
import { PuzzlePage } from './puzzle/PuzzlePage.tsx';
import { ChallengeStart } from './start/ChallengeStart.tsx';
import { ListStart } from './start/ListStart.tsx';

/** The games that an address names: a puzzle, a challenge, or a teacher's list, which may be a puzzle too. */
export default function LinkedGame({ route }: { route: Route }): ReactNode {
  const { invitation: text } = useMessages();
  if (route.page === 'puzzle') return <PuzzlePage code={route.code} />;
  if (route.page !== 'challenge' && route.page !== 'words') return null;

  const link = route.page === 'challenge' ? decodeChallenge(route.code) : decodeList(route.code);
  if (!link.ok) {
    return (
      <NoGame title={text.badLink} reason={text.problems[link.problem]}>
        {link.problem === 'newer' && <ReloadButton />}
      </NoGame>
    );
  }
  if ('seed' in link.value) return <ChallengeStart key={route.code} challenge={link.value} />;
  return <ListStart key={route.code} list={link.value} />;
}
