import { useMemo, useState, type ReactNode } from 'react';
import { encodeOwnWords } from '../../domain/game/links.ts';
import { MOST_OWN_WORDS, readOwnWords } from '../../domain/game/ownWords.ts';
import { excerpt } from '../../domain/text.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { TextArea } from '../controls/Field.tsx';
import { Findings } from '../controls/Findings.tsx';
import { ShareLink } from '../controls/ShareLink.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages, usePreferences } from '../services.ts';
import { useGameActions } from './useGame.ts';

export default function OwnWordsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const text = useMessages().game.own;
  const { ownWords, mode, choose } = usePreferences();
  const { start } = useGameActions();
  const kept = ownWords?.join('\n') ?? '';
  const [typed, setTyped] = useState(kept);
  const list = useMemo(() => readOwnWords(typed), [typed]);
  const { words, leftOut } = list.ok ? list.value : { words: [], leftOut: [] };

  function play(): void {
    const kind = mode === 'daily' ? 'classic' : mode;
    choose({ ownWords: words, words: 'own', mode: kind });
    void start({ kind }, { list: 'own', words });
  }

  function keepAndClose(): void {
    const isUsable = words.length > 0 || typed.trim() === '';
    if (typed !== kept && isUsable) choose({ ownWords: words.length > 0 ? words : null });
    onClose();
  }

  return (
    <Dialog title={text.title} onClose={keepAndClose}>
      <TextArea
        label={text.field}
        note={text.note(MOST_OWN_WORDS)}
        problem={list.ok ? undefined : text.tooMany(MOST_OWN_WORDS)}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <p role="status">
        <b>{text.ready(words.length)}</b>
      </p>
      <Findings
        title={text.leftOut(leftOut.length)}
        items={leftOut}
        describe={({ entry, problem }) => `${excerpt(entry)}: ${text.problems[problem]}`}
      />
      <Button look="primary" icon="play" disabled={words.length === 0} onClick={play}>
        {text.play}
      </Button>
      {words.length > 0 && (
        <ShareLink label={text.link} hash={ADDRESSES.words + encodeOwnWords(words)} />
      )}
    </Dialog>
  );
}
