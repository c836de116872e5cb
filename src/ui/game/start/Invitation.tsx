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
import { foundInPuzzle, receiveList, restartPuzzle } from '../../../state/game/ownLists.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { Card, Poster } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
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
  const { preferences, localStore } = useServices();
  const [kind, setKind] = useState<ListMode>(list.mode);
  const source = useMemo(() => sourceOf(list), [list]);
  const start = useStart();
  const play = (): void => start(modeFor(kind, receiveList(preferences, list, kind)), source);
  const found = foundInPuzzle(localStore, list);
  const halfDone = found > 0 && found < list.words.length && (
    <Notice tone="info" actions={<Button onClick={play}>{text.carryOn}</Button>}>
      {text.halfDone(found)}
    </Notice>
  );

  /** Pupils share tablets, so a link's Start never hands on what someone else has found. */
  function startAfresh(): void {
    if (kind === 'puzzle') restartPuzzle(localStore, list);
    play();
  }

  return (
    <Welcome
      title={list.name.trim() || text.words}
      tagline={text.listSize(list.words.length)}
      source={source}
      isTimed={isTimed({ mode: kind })}
      warning={isPuzzle({ mode: kind }) ? halfDone : <ReplacesGame />}
      onStart={startAfresh}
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
