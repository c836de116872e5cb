import type { ReactNode } from 'react';
import { THEMES } from '../../../domain/game/deck.ts';
import { LIST_LANGUAGES, type ListLanguage } from '../../../domain/game/listLanguage.ts';
import { LIST_MODES } from '../../../domain/game/ownLists.ts';
import { chosenGame } from '../../../domain/preferences.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Select } from '../../controls/Field.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { InputSwitches } from '../InputSwitches.tsx';
import { ownListName } from '../listName.ts';

const BUILT_IN_MODES = ['classic', 'practice'] as const;

export function GameOptions(): ReactNode {
  const { game, gameOptions: text } = useMessages();
  const preferences = usePreferences();
  const { lists, listId, choose } = preferences;
  const { mode, source } = chosenGame(preferences, useLanguage());
  const modes = source.list === 'own' ? LIST_MODES : BUILT_IN_MODES;
  const kind = modes.find((each) => each === mode.kind) ?? 'classic';

  /** The kind of game that is on screen stays, whatever was last played with another list. */
  function chooseWords(choice: ListLanguage | number): void {
    const words = typeof choice === 'number' ? { listId: choice } : { words: choice, listId: null };
    choose({ ...words, mode: kind });
  }

  return (
    <Card aria-label={game.options}>
      <Choice
        label={text.mode}
        value={kind}
        options={modes.map((option) => [option, game.modes[option]])}
        onChange={(chosen) => choose({ mode: chosen })}
      />
      <p className="muted">{text.modeNotes[kind]}</p>
      <Pair>
        <Select<ListLanguage | number>
          label={text.wordList}
          value={source.list === 'own' ? (listId ?? 0) : source.list}
          options={[
            ...LIST_LANGUAGES.map((list) => [list, game.lists[list]] as const),
            ...lists.map((list) => [list.id, ownListName(list)] as const),
          ]}
          onChange={chooseWords}
        />
        {source.list !== 'own' && (
          <Select
            label={text.theme}
            value={source.theme}
            options={(['all', ...THEMES] as const).map((theme) => [theme, text.themes[theme]])}
            onChange={(theme) => choose({ theme })}
          />
        )}
      </Pair>
      <InputSwitches />
    </Card>
  );
}
