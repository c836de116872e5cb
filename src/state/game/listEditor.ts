import { createStore, type StoreApi } from 'zustand/vanilla';
import { newList, withText } from '../../domain/game/drafts.ts';
import type { Draft, OwnList } from '../../domain/game/ownLists.ts';
import { propose, tickedWords, type Proposal } from '../../domain/game/reader/proposal.ts';
import { LONGEST_LIST_NAME } from '../../domain/game/setup.ts';
import { chosenList } from '../../domain/preferences.ts';
import type { Services } from '../services.ts';

interface Reading {
  /** Unlike a kept list, it may have no words. */
  readonly list: OwnList;
  readonly proposal: Proposal;
  readonly isTooLong: boolean;
}

export interface ListEditorState extends Reading {
  /** Without an id, a new list. */
  readonly open: (id?: number) => void;
  readonly type: (text: string) => void;
  readonly tick: (word: string, isTicked: boolean) => void;
  readonly countColumn: (column: number, counts: boolean) => void;
  readonly splitAtSpaces: (splits: boolean) => void;
  readonly choose: (options: Partial<Pick<OwnList, 'name' | 'mode' | 'small' | 'cover'>>) => void;
  readonly remove: () => void;
}

const NO_PROPOSAL: Proposal = { candidates: [], columns: [], splitsAtSpaces: null, leftOut: [] };

/** Every change that leaves a playable list is saved at once, and makes it the one to play. */
export function createListEditor({
  preferences,
  platform,
}: Pick<Services, 'preferences' | 'platform'>): StoreApi<ListEditorState> {
  const { keepList, removeList } = preferences.getState();
  const emptyList = (): OwnList => newList(platform.newSeed());

  return createStore<ListEditorState>((set, get) => {
    function show(reading: Reading): void {
      set(reading);
      if (reading.list.words.length > 0) keepList(reading.list);
    }

    function changeDraft(change: Partial<Draft>): void {
      const { list } = get();
      show(read({ ...list, draft: { ...list.draft, ...change } }));
    }

    return {
      ...read(chosenList(preferences.getState()) ?? emptyList()),
      open: (id) =>
        show(read(preferences.getState().lists.find((list) => list.id === id) ?? emptyList())),
      type: (text) => changeDraft(withText(get().list.draft, text)),
      tick: (word, isTicked) =>
        changeDraft({ ticks: [...new Map(get().list.draft.ticks).set(word, isTicked)] }),
      countColumn(column, counts) {
        const columns = get().proposal.columns.flatMap((each, place) =>
          (place === column ? counts : each.counts) ? place : [],
        );
        changeDraft({ columns });
      },
      splitAtSpaces: (splitsAtSpaces) => changeDraft({ splitsAtSpaces }),
      choose(options) {
        const list = { ...get().list, ...options };
        // A phone's keyboard can overrun `maxLength`, and such a name would not open again.
        show({ ...get(), list: { ...list, name: list.name.slice(0, LONGEST_LIST_NAME) } });
      },
      remove() {
        removeList(get().list.id);
        get().open();
      },
    };
  });
}

function read(list: OwnList): Reading {
  const proposal = propose(list.draft);
  const words = proposal.ok ? tickedWords(proposal.value) : proposal;
  return {
    list: { ...list, words: words.ok ? words.value : [] },
    proposal: proposal.ok ? proposal.value : NO_PROPOSAL,
    isTooLong: !words.ok,
  };
}
