import { createStore, type StoreApi } from 'zustand/vanilla';
import type { WordList } from '../../domain/game/deck.ts';
import {
  EMPTY_DRAFT,
  newList,
  type Draft,
  type OwnList,
  type Reading,
} from '../../domain/game/ownLists.ts';
import {
  draftFor,
  readDraft,
  replacesList,
  writeDraft,
  type ReadDraft,
  type TickedRow,
} from '../../domain/game/drafts.ts';
import { MAX_LIST_NAME_LENGTH } from '../../domain/game/setup.ts';
import { chosenList } from '../../domain/preferences.ts';
import { listsFor } from '../../words/lists.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { keepList, removeList } from './ownLists.ts';

type ListOptions = Omit<OwnList, 'id' | 'words' | 'clues' | 'draft'>;

export interface ListEditorState {
  /** Unlike a kept list, it may have no words. */
  readonly list: OwnList;
  /** What its text was read as. */
  readonly read: ReadDraft;
  /** The list that was pasted over. It is still saved, and the pasted words began a new list. */
  readonly replaced: OwnList | undefined;
  /** The kept list as it was before this tab's changes to it. */
  readonly original: OwnList | undefined;
  /** They hold the rude words, without which no worksheet is dealt. */
  readonly builtInLists: readonly WordList[] | 'loading' | 'failed';
  /** Shows what other tabs do to the open list. */
  readonly watch: () => Stop;
  /** Opens a saved list or, without an id, a new one. */
  readonly open: (id?: number) => void;
  readonly type: (text: string) => void;
  readonly tick: (word: string, isTicked: boolean) => void;
  readonly readAs: (reading: Reading) => void;
  readonly editRow: (place: number, changes: Partial<TickedRow>) => void;
  readonly choose: (options: Partial<ListOptions>) => void;
  readonly undo: () => void;
  readonly remove: () => void;
}

/** Every change that leaves a playable list is saved at once, and makes it the one to play. */
export function createListEditor({
  preferences,
  platform,
}: Pick<Services, 'preferences' | 'platform'>): StoreApi<ListEditorState> {
  const savedLists = (): readonly OwnList[] => preferences.getState().saved().lists;
  const opened = (
    list = newList(platform.newSeed()),
  ): Pick<ListEditorState, 'list' | 'read' | 'replaced' | 'original'> => ({
    ...withWords({ ...list, draft: draftFor(list) }),
    replaced: undefined,
    original: undefined,
  });

  return createStore<ListEditorState>((set, get) => {
    /** Whether the open list was begun in this editor, and so has no earlier state to go back to. */
    let isNew = chosenList(preferences.getState()) === undefined;

    /** The open list as another tab has saved it, if that differs. */
    function changedElsewhere(lists: readonly OwnList[]): OwnList | undefined {
      const { list } = get();
      const saved = lists.find(({ id }) => id === list.id);
      const isSame = list.words.length === 0 || JSON.stringify(saved) === JSON.stringify(list);
      return isSame ? undefined : saved;
    }

    /** Changes start from the saved list, so that they add to another tab's and never undo them. */
    function present(): OwnList {
      const saved = changedElsewhere(savedLists());
      return (saved ? opened(saved) : get()).list;
    }

    function show(edited: OwnList): void {
      const { list, read } = withWords(edited);
      set({ list, read });
      if (list.words.length > 0) keepList(preferences, list);
    }

    function change(changes: Partial<OwnList>): void {
      const list = present();
      if (!isNew) set({ original: get().original ?? list });
      show({ ...list, ...changes });
    }

    /** The name follows the text's heading, until the teacher types another. */
    function changeDraft(changes: Partial<Draft>): void {
      const { name, small, draft: before } = present();
      const draft = { ...before, ...changes };
      change({ draft, name: name === get().read.title ? readDraft(draft, small).title : name });
    }

    listsFor({ list: 'own', words: [] }).then(
      (builtInLists) => set({ builtInLists }),
      () => set({ builtInLists: 'failed' }),
    );

    return {
      ...opened(chosenList(preferences.getState())),
      builtInLists: 'loading',
      watch: () =>
        preferences.subscribe(({ lists }) => {
          const saved = changedElsewhere(lists);
          if (saved) set(opened(saved));
        }),
      open(id) {
        const list = savedLists().find((each) => each.id === id);
        isNew = list === undefined;
        set(opened(list));
        if (list) show(get().list);
      },
      type(text) {
        const list = present();
        if (!replacesList(list, text)) {
          // The teacher's choices outlast an edit, but not an emptied field.
          return changeDraft(text.trim() ? { text } : { ...EMPTY_DRAFT, text });
        }
        isNew = true;
        const draft = { ...EMPTY_DRAFT, text };
        set({ replaced: list, original: undefined });
        show({ ...list, id: platform.newSeed(), name: readDraft(draft, list.small).title, draft });
      },
      tick: (word, isTicked) =>
        changeDraft({ ticks: [...new Map(present().draft.ticks).set(word, isTicked)] }),
      readAs: (reading) => changeDraft({ reading }),
      editRow(place, changes) {
        // The text is rewritten, without its remarks and spare columns, so Undo must lead back to it.
        isNew = false;
        const rows = get().read.rows.map((row, at) =>
          at === place ? { ...row, ...changes } : row,
        );
        change({ draft: writeDraft(rows) });
      },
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

function withWords(list: OwnList): Pick<ListEditorState, 'list' | 'read'> {
  const read = readDraft(list.draft, list.small);
  return { list: { ...list, words: read.words, clues: read.clues }, read };
}
