import { useState, type ReactNode } from 'react';
import { encodeList } from '../../../domain/game/links.ts';
import { modeFor, sourceOf, type OwnList } from '../../../domain/game/ownLists.ts';
import { bestGame, bestLesson } from '../../../domain/game/records.ts';
import { listOf } from '../../../domain/game/results.ts';
import type { ListEditorState } from '../../../state/game/listEditor.ts';
import { keepList } from '../../../state/game/ownLists.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Card } from '../../controls/Layout.tsx';
import { fitsQrCode, QrCode } from '../../controls/QrCode.tsx';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { ADDRESSES, fullLink } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { ownListName } from '../listName.ts';
import { ReplacesGame } from '../start/ReplacesGame.tsx';
import { useResults } from '../useResults.ts';
import { useStart } from '../useStart.ts';
import styles from './ListsPage.module.css';

/** The list on a screen: its link for pupils, and how that link opens. */
export function PlayCard({ editor: { list, choose } }: { editor: ListEditorState }): ReactNode {
  const { game, gameOptions, gameOver, ownWords: text } = useMessages();
  const { preferences } = useServices();
  const start = useStart();
  const { results } = useResults();
  const source = sourceOf(list);
  const bestWords = bestGame(results, listOf(source));
  const lesson = bestLesson(results, listOf(source));

  function play(): void {
    // A puzzle is made from the saved list, so the one on screen is saved first.
    keepList(preferences, list);
    // A game would otherwise take this page's place in the Back history.
    if (list.mode !== 'puzzle') location.assign(ADDRESSES.play);
    start(modeFor(list.mode, list), source);
  }

  return (
    <Card aria-label={text.onScreens}>
      <ListLink list={list} />
      <Choice
        label={text.opensAs}
        value={list.mode}
        options={[
          ['lesson', game.modes.lesson],
          ['puzzle', game.modes.puzzle],
          ['classic', text.timed],
        ]}
        onChange={(mode) => choose({ mode })}
      />
      <p className="muted">{gameOptions.modeNotes[list.mode]}</p>
      {list.mode === 'lesson' && (
        <Switch label={text.cover} checked={list.cover} onChange={(cover) => choose({ cover })} />
      )}
      {list.mode === 'puzzle' && (
        <Switch
          label={text.straight}
          checked={list.straight}
          onChange={(straight) => choose({ straight })}
        />
      )}
      {list.mode !== 'puzzle' && <ReplacesGame />}
      <Button icon="play" onClick={play}>
        {text.play}
      </Button>
      {lesson && <p className="muted">{gameOver.bestLesson(lesson.time ?? 0, lesson.hints)}</p>}
      {bestWords > 0 && <p className="muted">{gameOver.best(bestWords)}</p>}
    </Card>
  );
}

function ListLink({ list }: { list: OwnList }): ReactNode {
  const { ownWords: text } = useMessages();
  const [isProjected, setIsProjected] = useState(false);
  const hash = ADDRESSES.words + encodeList(list);
  const link = fullLink(hash);

  return (
    <>
      <ShareLink label={text.link} hash={hash}>
        <Button icon="screen" onClick={() => setIsProjected(true)}>
          {text.showCode}
        </Button>
      </ShareLink>
      {isProjected && (
        <Dialog title={ownListName(list)} onClose={() => setIsProjected(false)}>
          <div className={styles.projected}>
            {fitsQrCode(link) ? <QrCode text={link} label={text.code} /> : <p>{text.noCode}</p>}
          </div>
        </Dialog>
      )}
    </>
  );
}
