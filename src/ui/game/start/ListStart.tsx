import { useState, type ReactNode } from 'react';
import { isTimed } from '../../../domain/game/modes.ts';
import {
  LIST_MODES,
  modeFor,
  sourceOf,
  type ListMode,
  type SharedList,
} from '../../../domain/game/ownLists.ts';
import { receiveList } from '../../../state/game/ownLists.ts';
import { foundInPuzzle, restartPuzzle } from '../../../state/game/progress.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { Card } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages, useServices } from '../../services.ts';
import { InputSwitches } from '../InputSwitches.tsx';
import { useStart } from '../useStart.ts';
import { ReplacesGame } from './ReplacesGame.tsx';
import { Welcome } from './Welcome.tsx';

/** The start screen of a teacher's link. */
export function ListStart({ list }: { list: SharedList }): ReactNode {
  const { game, invitation: text, gameOptions } = useMessages();
  const { preferences, localStore } = useServices();
  const [kind, setKind] = useState<ListMode>(list.mode);
  const source = sourceOf(list);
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
      warning={kind === 'puzzle' ? halfDone : <ReplacesGame />}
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
