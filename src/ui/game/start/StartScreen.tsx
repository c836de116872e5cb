import { useState, type ReactNode } from 'react';
import { THEMES } from '../../../domain/game/deck.ts';
import { isTimed, MODES } from '../../../domain/game/modes.ts';
import { LIST_MODES } from '../../../domain/game/ownLists.ts';
import { LIST_LANGUAGES, type ListLanguage } from '../../../domain/language.ts';
import { chosenGame } from '../../../domain/preferences.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { Select } from '../../controls/Field.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { ADDRESSES } from '../../routes.ts';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { InputSwitches } from '../InputSwitches.tsx';
import { listName, ownListName } from '../listName.ts';
import { StatisticsDialog } from '../statistics/StatisticsDialog.tsx';
import { useGameActions } from '../useGame.ts';
import { useResults } from '../useResults.ts';
import { useStart } from '../useStart.ts';
import { DailyCard } from './DailyCard.tsx';
import styles from './StartScreen.module.css';
import { Welcome } from './Welcome.tsx';

const BUILT_IN_MODES = LIST_MODES.filter((kind) => !MODES[kind].needsOwnList);

export function StartScreen(): ReactNode {
  const { game: text } = useMessages();
  const { mode, source } = chosenGame(usePreferences(), useLanguage());
  const start = useStart();
  const [hasOptions, setHasOptions] = useState(false);
  const [hasStatistics, setHasStatistics] = useState(false);
  const isUsual = mode.kind === 'classic' && source.list !== 'own';

  return (
    <Welcome
      title={text.title}
      // The options are folded away, so anything but the usual game is named here.
      tagline={isUsual ? text.tagline : `${text.modes[mode.kind]} · ${listName(source, text)}`}
      source={source}
      isTimed={isTimed({ mode })}
      onStart={() => start(mode, source)}
    >
      <DailyCard />
      <Card>
        <div className={styles.offer}>
          <p>
            <b>{text.teachers}</b> <span className="muted">{text.teachersNote}</span>
          </p>
          <Button icon="edit" onClick={() => location.assign(ADDRESSES.lists)}>
            {text.lists.own}
          </Button>
        </div>
      </Card>
      <Pair>
        <Button
          icon="settings"
          aria-expanded={hasOptions}
          onClick={() => setHasOptions(!hasOptions)}
        >
          {text.options}
        </Button>
        <Button icon="chart" onClick={() => setHasStatistics(true)}>
          {text.statistics}
        </Button>
      </Pair>
      {hasOptions && <GameOptions />}
      <LastGame />

      {hasStatistics && <StatisticsDialog onClose={() => setHasStatistics(false)} />}
    </Welcome>
  );
}

/** Leads back to the latest game's points and link, in case its last screen was left by mistake. */
function LastGame(): ReactNode {
  const { game: text } = useMessages();
  const { reopen } = useGameActions();
  const last = useResults().results.findLast(({ game }) => game);
  if (!last) return null;
  return (
    <Button look="quiet" icon="history" onClick={() => void reopen(last)}>
      {text.lastGame(last.words)}
    </Button>
  );
}

function GameOptions(): ReactNode {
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
