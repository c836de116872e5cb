import { useState, type ReactNode } from 'react';
import type { WordSource } from '../../../domain/game/deck.ts';
import { sourceOf, type OwnList } from '../../../domain/game/ownLists.ts';
import { defaultList, LIST_LANGUAGES } from '../../../domain/language.ts';
import type { Race } from '../../../domain/race/savedRace.ts';
import type { RaceSummary } from '../../../protocol/race.ts';
import { Button } from '../../controls/Button.tsx';
import { Select } from '../../controls/Field.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { ignorePointerBriefly } from '../../controls/presses.ts';
import { Card } from '../../controls/Layout.tsx';
import { ownListName } from '../../game/listName.ts';
import { useLanguage, useMessages, usePreferences, useServices } from '../../services.ts';
import { useChanges } from '../../useView.ts';

/** Chooses the words: for a first race, for the one after a finished race, or for a race in its lobby. */
export function WordChoice({ race }: { race: RaceSummary | null }): ReactNode {
  const { race: text, game, gameOptions } = useMessages();
  const { words, lists } = usePreferences();
  const language = defaultList(useLanguage());
  const { problem, send } = useChanges();
  // The card keeps one id for its new race, so that a second click cannot open a second one.
  const [newId] = useState(useServices().platform.newId);
  const [choice, setChoice] = useState((race && choiceOf(race, lists)) ?? words ?? language);
  const isInLobby = race?.phase === 'lobby';
  const wording = isInLobby ? text.changeWords : text.newWords;

  const own = lists.find(({ id }) => String(id) === choice);
  const builtIn: WordSource = {
    list: LIST_LANGUAGES.find((each) => each === choice) ?? language,
    theme: 'all',
  };
  const options = [
    ...LIST_LANGUAGES.map((list) => [list, game.lists[list]] as const),
    ...lists.map((list) => [String(list.id), ownListName(list)] as const),
  ];

  function choose(mode: Race['mode']): void {
    ignorePointerBriefly();
    const source = own ? sourceOf(own) : builtIn;
    void send({
      type: isInLobby ? 'change-words' : 'open-race',
      race: isInLobby ? race.id : newId,
      mode,
      source,
    });
  }

  return (
    <Card title={race ? wording.title : undefined}>
      {!race && <p>{text.intro}</p>}
      <Select label={gameOptions.wordList} value={choice} options={options} onChange={setChoice} />
      <Button look={race ? 'plain' : 'hero'} onClick={() => choose({ kind: 'classic' })}>
        {wording.race}
      </Button>
      {own ? (
        <Button onClick={() => choose({ kind: 'lesson', cover: own.cover })}>
          {wording.lesson}
        </Button>
      ) : (
        <p className="muted">{lists.length > 0 ? text.chooseOwnList : text.makeOwnList}</p>
      )}
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}

/** The choice that stands for a race's words. An own list is known here by its name and its length. */
function choiceOf(
  { list, listName: name, length }: RaceSummary,
  lists: readonly OwnList[],
): string | undefined {
  if (list !== 'own') return list;
  return lists.find((each) => each.name === name && each.words.length === length)?.id.toString();
}
