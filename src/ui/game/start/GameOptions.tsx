import type { ReactNode } from 'react';
import { THEMES, type WordSource } from '../../../domain/game/deck.ts';
import { sourceOf } from '../../../domain/game/ownLists.ts';
import type { Mode } from '../../../domain/game/setup.ts';
import { LIST_LANGUAGES, type ListLanguage } from '../../../domain/game/listLanguage.ts';
import { chosenList } from '../../../domain/preferences.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Select } from '../../controls/Field.tsx';
import { Pair } from '../../controls/Layout.tsx';
import { useMessages, usePreferences } from '../../services.ts';
import { InputSwitches } from '../InputSwitches.tsx';
import { listName } from '../listName.ts';

const MODES = ['classic', 'daily', 'practice'] as const;

export function GameOptions({ mode, source }: { mode: Mode; source: WordSource }): ReactNode {
  const { game: text } = useMessages();
  const preferences = usePreferences();
  const { lists, listId, choose, keepList } = preferences;
  const modes = chosenList(preferences) ? ([...MODES, 'lesson'] as const) : MODES;
  const kind = modes.find((each) => each === mode.kind) ?? 'classic';
  const ownLists = kind === 'daily' ? [] : lists;

  function chooseWords(choice: ListLanguage | number): void {
    const list = lists.find(({ id }) => id === choice);
    if (list) keepList(list);
    else if (typeof choice === 'string') choose({ words: choice, listId: null });
  }

  return (
    <>
      <Choice
        label={text.mode}
        value={kind}
        options={modes.map((option) => [option, text.modes[option]])}
        onChange={(chosen) => choose({ mode: chosen })}
      />
      <p className="muted">{text.modeNotes[kind]}</p>
      <Pair>
        <Select<ListLanguage | number>
          label={text.wordList}
          value={source.list === 'own' ? (listId ?? 0) : source.list}
          options={[
            ...LIST_LANGUAGES.map((list) => [list, text.lists[list]] as const),
            ...ownLists.map((list) => [list.id, listName(sourceOf(list), text)] as const),
          ]}
          onChange={chooseWords}
        />
        {source.list !== 'own' && kind !== 'daily' && (
          <Select
            label={text.theme}
            value={source.theme}
            options={(['all', ...THEMES] as const).map((theme) => [theme, text.themes[theme]])}
            onChange={(theme) => choose({ theme })}
          />
        )}
      </Pair>
      <InputSwitches />
    </>
  );
}
