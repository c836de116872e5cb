import { useMemo, useState, type ReactNode } from 'react';
import { decodeChallenge, decodeList, type LinkProblem } from '../../../domain/game/links.ts';
import { isPuzzle, isTimed } from '../../../domain/game/modes.ts';
import {
  LIST_MODES,
  modeFor,
  sourceOf,
  type ListMode,
  type SharedList,
} from '../../../domain/game/ownLists.ts';
import { receiveList } from '../../../state/game/ownLists.ts';
import { LinkButton } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { Card, Poster } from '../../controls/Layout.tsx';
import { ReloadButton } from '../../controls/ReloadButton.tsx';
import { ADDRESSES } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { InputSwitches } from '../InputSwitches.tsx';
import { useStart } from '../useStart.ts';
import { ChallengeStart } from './ChallengeStart.tsx';
import { ReplacesGame } from './ReplacesGame.tsx';
import { Welcome } from './Welcome.tsx';

/** The start screen of a shared link. */
export function Invitation(props: { kind: 'challenge' | 'words'; code: string }): ReactNode {
  if (props.kind === 'challenge') {
    const link = decodeChallenge(props.code);
    return link.ok ? <ChallengeStart challenge={link.value} /> : <BadLink problem={link.problem} />;
  }
  const link = decodeList(props.code);
  return link.ok ? <ListStart list={link.value} /> : <BadLink problem={link.problem} />;
}

function ListStart({ list }: { list: SharedList }): ReactNode {
  const { game, invitation: text, gameOptions } = useMessages();
  const { preferences } = useServices();
  const [kind, setKind] = useState<ListMode>(list.mode);
  const source = useMemo(() => sourceOf(list), [list]);
  const start = useStart();

  return (
    <Welcome
      title={list.name.trim() || text.words}
      tagline={text.listSize(list.words.length)}
      source={source}
      isTimed={isTimed({ mode: kind })}
      warning={!isPuzzle({ mode: kind }) && <ReplacesGame />}
      onStart={() => start(modeFor(kind, receiveList(preferences, list, kind)), source)}
    >
      <Card title={game.options}>
        <Choice
          label={gameOptions.mode}
          value={kind}
          options={LIST_MODES.map((option) => [option, game.modes[option]])}
          onChange={setKind}
        />
        <p className="muted">
          {gameOptions.modeNotes[kind]} {kind === 'lesson' && list.cover && text.cover}
        </p>
        <InputSwitches />
      </Card>
    </Welcome>
  );
}

function BadLink({ problem }: { problem: LinkProblem }): ReactNode {
  const { invitation: text, shell } = useMessages();
  return (
    <Poster title={text.badLink}>
      <p role="alert">{text.problems[problem]}</p>
      {problem === 'newer' && <ReloadButton />}
      <LinkButton look="primary" href={ADDRESSES.play}>
        {shell.toWordSearch}
      </LinkButton>
    </Poster>
  );
}
