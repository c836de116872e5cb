import { createStore, type StoreApi } from 'zustand/vanilla';
import { EMPTY_DRAFT, newList, replacesList, withText } from '../../domain/game/drafts.ts';
import type { Draft, OwnList } from '../../domain/game/ownLists.ts';
import { propose, tickedWords, type Proposal } from '../../domain/game/reader/proposal.ts';
import { MAX_LIST_NAME_LENGTH } from '../../domain/game/setup.ts';
import { chosenList } from '../../domain/preferences.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { keepList, removeList } from './ownLists.ts';

interface Reading {
  /** Unlike a kept list, it may have no words. */
  readonly list: OwnList;
  readonly proposal: Proposal;
  readonly isTooLong: boolean;
}

type ListOptions = Pick<OwnList, 'name' | 'mode' | 'small' | 'cover' | 'straight'>;

export interface ListEditorState extends Reading {
  /** The list that was pasted over. It is still saved, and the pasted words began a new list. */
  readonly replaced: OwnList | undefined;
  /** The kept list as it was before this tab's changes to it. */
  readonly original: OwnList | undefined;
  /** Shows what other tabs do to the open list. */
  readonly watch: () => Stop;
  /** Opens a saved list or, without an id, a new one. */
  readonly open: (id?: number) => void;
  readonly type: (text: string) => void;
  readonly tick: (word: string, isTicked: boolean) => void;
  readonly countColumn: (column: number, counts: boolean) => void;
  readonly takeCluesFrom: (column: number | null) => void;
  readonly splitAtSpaces: (splits: boolean) => void;
  readonly choose: (options: Partial<ListOptions>) => void;
  readonly undo: () => void;
  readonly remove: () => void;
}

const NO_PROPOSAL: Proposal = {
  candidates: [],
  columns: [],
  clueColumn: null,
  splitsAtSpaces: null,
  leftOut: [],
};

/** Every change that leaves a playable list is saved at once, and makes it the one to play. */
export function createListEditor({
  preferences,
  platform,
}: Pick<Services, 'preferences' | 'platform'>): StoreApi<ListEditorState> {
  const savedList = (id?: number): OwnList | undefined =>
    preferences
      .getState()
      .saved()
      .lists.find((list) => list.id === id);
  const emptyList = (): OwnList => newList(platform.newSeed());
  const opened = (
    list = emptyList(),
  ): Pick<ListEditorState, keyof Reading | 'replaced' | 'original'> => ({
    ...read(list),
    replaced: undefined,
    original: undefined,
  });

  return createStore<ListEditorState>((set, get) => {
    /** Whether the open list was begun in this editor, and so has no earlier state to go back to. */
    let isNew = chosenList(preferences.getState()) === undefined;

    /** Changes start from the saved list, so that they add to another tab's and never undo them. */
    function present(): OwnList {
      const { list } = get();
      return (list.words.length > 0 && savedList(list.id)) || list;
    }

    function show(list: OwnList): void {
      const reading = read(list);
      set(reading);
      if (reading.list.words.length > 0) keepList(preferences, reading.list);
    }

    function change(changes: Partial<OwnList>): void {
      const list = present();
      if (!isNew) set({ original: get().original ?? list });
      show({ ...list, ...changes });
    }

    const changeDraft = (changes: Partial<Draft>): void =>
      change({ draft: { ...present().draft, ...changes } });

    function chosenColumns(): number[] {
      return get().proposal.columns.flatMap(({ counts }, column) => (counts ? column : []));
    }

    return {
      ...opened(chosenList(preferences.getState())),
      watch: () =>
        preferences.subscribe(({ lists }) => {
          const { list } = get();
          const saved = lists.find(({ id }) => id === list.id);
          if (saved && JSON.stringify(saved) !== JSON.stringify(list) && list.words.length > 0) {
            set(opened(saved));
          }
        }),
      open(id) {
        const list = savedList(id);
        isNew = list === undefined;
        set(opened(list));
        if (list) show(list);
      },
      type(text) {
        const list = present();
        if (!replacesList(list, text)) return change({ draft: withText(list.draft, text) });
        isNew = true;
        set({ replaced: list, original: undefined });
        show({ ...list, id: platform.newSeed(), name: '', draft: { ...EMPTY_DRAFT, text } });
      },
      tick: (word, isTicked) =>
        changeDraft({ ticks: [...new Map(present().draft.ticks).set(word, isTicked)] }),
      countColumn(column, counts) {
        const others = chosenColumns().filter((each) => each !== column);
        const { clueColumn } = get().proposal;
        changeDraft({
          columns: counts ? [...others, column] : others,
          clueColumn: clueColumn === column ? null : clueColumn,
        });
      },
      takeCluesFrom(clueColumn) {
        // If the clues take the only column of words, the reader picks another for the words.
        const columns = chosenColumns().filter((each) => each !== clueColumn);
        changeDraft({ clueColumn, columns: columns.length > 0 ? columns : null });
      },
      splitAtSpaces: (splitsAtSpaces) => changeDraft({ splitsAtSpaces }),
      choose({ name = present().name, ...options }) {
        // A phone's keyboard can overrun `maxLength`, and such a name would not open again.
        change({ ...options, name: name.slice(0, MAX_LIST_NAME_LENGTH) });
      },
      undo() {
        const { original } = get();
        set({ original: undefined });
        if (original) show(original);
      },
      remove() {
        removeList(preferences, get().list.id);
        get().open();
      },
    };
  });
}

function read(list: OwnList): Reading {
  const proposal = propose(list.draft, list.small);
  const ticked = proposal.ok ? tickedWords(proposal.value) : proposal;
  return {
    list: { ...list, ...(ticked.ok ? ticked.value : { words: [], clues: [] }) },
    proposal: proposal.ok ? proposal.value : NO_PROPOSAL,
    isTooLong: !ticked.ok,
  };
}
