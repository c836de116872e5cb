import type { ReactNode } from 'react';
import { THEMES, type WordSource } from '../../domain/game/deck.ts';
import { LANGUAGES } from '../../domain/language.ts';
import { Choice } from '../controls/Choice.tsx';
import { Select } from '../controls/Field.tsx';
import { Pair } from '../controls/Layout.tsx';
import { onDemand } from '../onDemand.tsx';
import { useMessages, usePreferences } from '../services.ts';
import { InputSwitches } from './InputSwitches.tsx';

const DailyStreak = onDemand(() => import('./DailyStreak.tsx'));

const MODES = ['classic', 'daily', 'practice'] as const;

export function GameOptions({ source }: { source: WordSource }): ReactNode {
  const { game: text } = useMessages();
  const { mode, ownWords, choose } = usePreferences();
  const lists = ownWords && mode !== 'daily' ? ([...LANGUAGES, 'own'] as const) : LANGUAGES;

  return (
    <>
      <Choice
        label={text.mode}
        value={mode}
        options={MODES.map((option) => [option, text.modes[option]])}
        onChange={(chosen) => choose({ mode: chosen })}
      />
      <p className="muted">
        {text.modeNotes[mode]} {mode === 'daily' && <DailyStreak />}
      </p>
      <Pair>
        <Select
          label={text.wordList}
          value={source.list}
          options={lists.map((list) => [list, text.lists[list]])}
          onChange={(words) => choose({ words })}
        />
        {source.list !== 'own' && mode !== 'daily' && (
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
