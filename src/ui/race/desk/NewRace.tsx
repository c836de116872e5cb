import { useState, type ReactNode } from 'react';
import type { WordSource } from '../../../domain/game/deck.ts';
import { sourceOf } from '../../../domain/game/ownLists.ts';
import { defaultList, LIST_LANGUAGES } from '../../../domain/game/listLanguage.ts';
import type { Race } from '../../../domain/race/race.ts';
import { Button } from '../../controls/Button.tsx';
import { Select } from '../../controls/Field.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { ignorePointerBriefly } from '../../controls/ignorePointerBriefly.ts';
import { Card } from '../../controls/Layout.tsx';
import { listName } from '../../game/listName.ts';
import { useLanguage, useMessages, usePreferences, useServices } from '../../services.ts';
import { useChanges } from '../../useChanges.ts';

export function NewRace({ isFirst }: { isFirst?: boolean }): ReactNode {
  const { race: text, game } = useMessages('race');
  const { words, lists: allLists } = usePreferences();
  const language = defaultList(useLanguage());
  const { problem, send } = useChanges();
  // One id for this card, so that a second click opens no second race.
  const [race] = useState(useServices().platform.newId);
  const [choice, setChoice] = useState<string>(words ?? language);

  const lists = allLists.filter((list) => list.words.length > 0);
  const own = lists.find(({ id }) => String(id) === choice);
  const builtIn: WordSource = {
    list: LIST_LANGUAGES.find((each) => each === choice) ?? language,
    theme: 'all',
  };
  const options = [
    ...LIST_LANGUAGES.map((list) => [list, game.lists[list]] as const),
    ...lists.map((list) => [String(list.id), listName(sourceOf(list), game)] as const),
  ];

  function open(mode: Race['mode']): void {
    ignorePointerBriefly();
    void send({ type: 'open-race', race, mode, source: own ? sourceOf(own) : builtIn });
  }

  return (
    <Card title={isFirst ? undefined : text.another}>
      {isFirst && <p>{text.intro}</p>}
      <Select label={text.wordList} value={choice} options={options} onChange={setChoice} />
      <Button look={isFirst ? 'hero' : 'plain'} onClick={() => open({ kind: 'classic' })}>
        {text.newRace}
      </Button>
      {own ? (
        <Button onClick={() => open({ kind: 'lesson', cover: own.cover })}>{text.newLesson}</Button>
      ) : (
        <p className="muted">{lists.length > 0 ? text.chooseOwnList : text.makeOwnList}</p>
      )}
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}
