import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { encodeList } from '../../../domain/game/links.ts';
import { modeFor, sourceOf, type OwnList } from '../../../domain/game/ownLists.ts';
import { MAX_OWN_WORDS } from '../../../domain/game/ownWords.ts';
import { MAX_LIST_NAME_LENGTH } from '../../../domain/game/setup.ts';
import { createListEditor, type ListEditorState } from '../../../state/game/listEditor.ts';
import { keepList } from '../../../state/game/ownLists.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Field, TextArea } from '../../controls/Field.tsx';
import { Row } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { fitsQrCode, QrCode } from '../../controls/QrCode.tsx';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { ADDRESSES, fullLink } from '../../routes.ts';
import { useMessages, usePreferences, useServices } from '../../services.ts';
import { ownListName } from '../listName.ts';
import { useStart } from '../useStart.ts';
import { PrintWorksheet } from '../worksheet/PrintWorksheet.tsx';
import { ListPicker } from './ListPicker.tsx';
import styles from './OwnWords.module.css';
import { WordTicks } from './WordTicks.tsx';

export default function OwnWordsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { game, ownWords: text } = useMessages();
  const services = useServices();
  const { lists } = usePreferences();
  const start = useStart();
  const [store] = useState(() => createListEditor(services));
  const editor = useStore(store);
  const { list, isTooLong, type, choose, watch } = editor;
  useEffect(() => watch(), [watch]);
  // The picker stands above the field only if there were lists to begin with. Otherwise it
  // would push the field down as the first word is typed, so it appears at the bottom.
  const [picksFirst] = useState(lists.length > 0);
  const picker = lists.length > 0 && <ListPicker editor={editor} />;

  function play(): void {
    // A puzzle is made from the saved list, so the one on screen is saved first.
    keepList(services.preferences, list);
    start(modeFor(list.mode, list), sourceOf(list));
  }

  return (
    <Dialog title={game.lists.own} onClose={onClose}>
      {picksFirst && picker}
      <TextArea
        label={text.field}
        note={text.note(MAX_OWN_WORDS)}
        problem={isTooLong ? text.tooMany(MAX_OWN_WORDS) : undefined}
        value={list.draft.text}
        onChange={({ target }) => type(target.value)}
      />
      <ReplacedList editor={editor} />
      <WordTicks editor={editor} />
      {list.words.length > 0 && (
        <>
          <Field
            label={text.name}
            value={list.name}
            maxLength={MAX_LIST_NAME_LENGTH}
            onChange={({ target }) => choose({ name: target.value })}
          />
          <HowToPlay editor={editor} />
          <Button look="primary" icon="play" onClick={play}>
            {text.play}
          </Button>
          <PrintWorksheet list={list} />
          <ListLink list={list} />
        </>
      )}
      {!picksFirst && picker}
    </Dialog>
  );
}

/** Says that words put in place of a list began a new one, and leads back to the old one. */
function ReplacedList({ editor: { replaced, open } }: { editor: ListEditorState }): ReactNode {
  const { ownWords: text } = useMessages();
  if (!replaced) return null;
  const back = <Button onClick={() => open(replaced.id)}>{text.backToList}</Button>;
  return (
    <Notice tone="info" actions={back}>
      {text.keptBeside(ownListName(replaced))}
    </Notice>
  );
}

function HowToPlay({ editor: { list, choose } }: { editor: ListEditorState }): ReactNode {
  const { game, ownWords: text } = useMessages();
  const { modeNotes } = useMessages().gameOptions;
  return (
    <>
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
      <p className="muted">{modeNotes[list.mode]}</p>
      <Row>
        <Switch label={text.small} checked={list.small} onChange={(small) => choose({ small })} />
        {list.mode === 'lesson' && (
          <Switch label={text.cover} checked={list.cover} onChange={(cover) => choose({ cover })} />
        )}
        <Switch
          label={text.straight}
          checked={list.straight}
          onChange={(straight) => choose({ straight })}
        />
      </Row>
      {list.straight && <p className="muted">{text.straightNote}</p>}
    </>
  );
}

function ListLink({ list }: { list: OwnList }): ReactNode {
  const { ownWords: text } = useMessages();
  const [isProjected, setIsProjected] = useState(false);
  const hash = ADDRESSES.words + encodeList(list);
  const link = fullLink(hash);

  return (
    <>
      <ShareLink label={text.link} hash={hash} />
      {fitsQrCode(link) ? (
        <Button icon="screen" onClick={() => setIsProjected(true)}>
          {text.showCode}
        </Button>
      ) : (
        <p className="muted">{text.noCode}</p>
      )}
      {isProjected && (
        <Dialog title={ownListName(list)} onClose={() => setIsProjected(false)}>
          <div className={styles.projected}>
            <QrCode text={link} label={text.code} />
          </div>
        </Dialog>
      )}
    </>
  );
}
