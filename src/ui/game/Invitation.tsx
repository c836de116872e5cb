import { useMemo, useState, type ReactNode } from 'react';
import type { WordSource } from '../../domain/game/deck.ts';
import { replay } from '../../domain/game/life.ts';
import {
  decodeChallenge,
  decodeOwnWords,
  type Challenge,
  type LinkProblem,
} from '../../domain/game/links.ts';
import type { Mode } from '../../domain/game/setup.ts';
import { LinkButton } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Card, Poster } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ReloadButton } from '../controls/ReloadButton.tsx';
import { ADDRESSES, replaceAddress } from '../routes.ts';
import { useMessages } from '../services.ts';
import { InputSwitches } from './InputSwitches.tsx';
import { useGame, useGameActions } from './useGame.ts';
import { Welcome } from './Welcome.tsx';

/** The start screen of a shared link. */
export default function Invitation(props: {
  kind: 'challenge' | 'words';
  code: string;
}): ReactNode {
  if (props.kind === 'challenge') {
    const link = decodeChallenge(props.code);
    return link.ok ? <ChallengeStart {...link.value} /> : <BadLink problem={link.problem} />;
  }
  const link = decodeOwnWords(props.code);
  return link.ok ? <WordListStart words={link.value} /> : <BadLink problem={link.problem} />;
}

function ChallengeStart({ seed, source, moves }: Challenge): ReactNode {
  const { game: text } = useMessages();
  const accept = useAccept();
  return (
    <Welcome
      title={text.invitation.challenge}
      tagline={text.invitation.target(replay(moves).words)}
      source={source}
      onStart={() => void accept({ kind: 'challenge', rival: moves }, source, seed)}
    >
      <Options>
        <p>
          {text.wordList}: <b>{text.lists[source.list]}</b>
        </p>
      </Options>
    </Welcome>
  );
}

function WordListStart({ words }: { words: readonly string[] }): ReactNode {
  const { game: text } = useMessages();
  const [kind, setKind] = useState<'classic' | 'practice'>('classic');
  const source = useMemo(() => ({ list: 'own', words }) as const, [words]);
  const accept = useAccept();
  return (
    <Welcome
      title={text.invitation.words}
      tagline={text.invitation.listSize(words.length)}
      source={source}
      onStart={() => void accept({ kind }, source)}
    >
      <Options>
        <Choice
          label={text.mode}
          value={kind}
          options={[
            ['classic', text.modes.classic],
            ['practice', text.modes.practice],
          ]}
          onChange={setKind}
        />
        <p className="muted">{text.modeNotes[kind]}</p>
      </Options>
    </Welcome>
  );
}

function Options({ children }: { children: ReactNode }): ReactNode {
  const { game: text } = useMessages();
  const hasPausedGame = useGame((game) => game.phase === 'paused');
  return (
    <>
      {hasPausedGame && <Notice tone="info">{text.invitation.replacesGame}</Notice>}
      <Card title={text.options}>
        {children}
        <InputSwitches />
      </Card>
    </>
  );
}

function BadLink({ problem }: { problem: LinkProblem }): ReactNode {
  const { game, shell } = useMessages();
  return (
    <Poster title={game.invitation.badLink}>
      <p role="alert">{game.invitation.problems[problem]}</p>
      {problem === 'newer' && <ReloadButton />}
      <LinkButton look="primary" href={ADDRESSES.play}>
        {shell.toWordSearch}
      </LinkButton>
    </Poster>
  );
}

/** Leaves the link as the game starts, so that a reload resumes the game and not the invitation. */
function useAccept(): (mode: Mode, source: WordSource, seed?: number) => Promise<void> {
  const { prepare, start } = useGameActions();
  return async (mode, source, seed) => {
    if (!(await prepare(source))) return;
    replaceAddress(ADDRESSES.play);
    await start(mode, source, seed);
  };
}
