import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { puzzleNumber } from '../../../domain/game/daily.ts';
import { spell } from '../../../domain/game/game.ts';
import { columnOf, rowOf, type Cell } from '../../../domain/game/grid.ts';
import { themeOf } from '../../../domain/game/puzzle/deal.ts';
import {
  gridOf,
  hintedCells,
  isSolved,
  wordsLeft,
  type PuzzleView,
} from '../../../domain/game/puzzle/solving.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { hasUnfinishedGame } from '../../../state/game/game.ts';
import type { PuzzleChoice, PuzzleStore } from '../../../state/game/puzzle.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { focusOnArrival } from '../../controls/focus.ts';
import { Row } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { ADDRESSES } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { KeyboardHelp } from '../KeyboardHelp.tsx';
import { ownListName } from '../listName.ts';
import { LetterGrid, Trail } from '../play/LetterGrid.tsx';
import { SoundButton } from '../play/PlayScreen.tsx';
import { Count } from '../play/WordsFound.tsx';
import { Calendar } from '../statistics/Calendar.tsx';
import { useResults } from '../useResults.ts';
import { colourOf } from './colours.ts';
import styles from './PuzzleScreen.module.css';
import { Solved } from './Solved.tsx';
import { WordsToFind } from './WordsToFind.tsx';

interface Props {
  readonly store: PuzzleStore;
  readonly choice: PuzzleChoice;
}

export function PuzzleScreen({ store, choice }: Props): ReactNode {
  const messages = useMessages();
  const { game, puzzle: text } = messages;
  // The selection is left out, so that a drag renders nothing.
  const puzzle = useStore(store, (state) => state.game?.puzzle);
  const progress = useStore(store, (state) => state.game?.progress);
  const news = useStore(store, (state) => state.game?.news ?? null);
  if (!puzzle || !progress) return <Loading />;

  const view = { puzzle, progress, news };
  const { send } = store.getState();
  const { length } = gridOf(view).words;
  const left = wordsLeft(view).length;
  const isDone = isSolved(view);

  return (
    <div className={styles.screen}>
      {isDone ? (
        <Solved view={view} store={store} choice={choice} />
      ) : (
        <div className={styles.controls}>
          <Count words={length - left} label={game.outOf(length)} />
          {left > 0 && (
            <Button icon="hint" onClick={() => send({ type: 'hint' })}>
              {game.hint}
            </Button>
          )}
          {left === 0 && (
            <Button ref={focusOnArrival} look="primary" onClick={() => send({ type: 'next-grid' })}>
              {text.nextGrid}
            </Button>
          )}
          <SoundButton />
        </div>
      )}
      <Sign choice={choice} view={view} />
      <Grid key={`${progress.round} ${progress.page}`} store={store} choice={choice} view={view} />
      <div className={styles.below}>
        <p className={styles.news} aria-live="polite">
          {/* A new element for each move, so that the same words twice are heard twice. */}
          {!isDone && <span key={progress.moves.length}>{newsOf(view, messages)}</span>}
        </p>
        <WordsToFind view={view} language={choice.list === 'own' ? undefined : choice.list} />
        <Navigation hasCalendar={choice.list !== 'own'} />
        {!isDone && <KeyboardHelp />}
      </div>
    </div>
  );
}

function Sign({ choice, view }: { choice: PuzzleChoice; view: PuzzleView }): ReactNode {
  const { game, format, puzzle: text } = useMessages();
  const { themes } = useMessages().gameOptions;
  const { length } = view.puzzle.grids;
  const [line, title] =
    choice.list === 'own'
      ? [
          length > 1 ? text.gridOf(view.progress.page + 1, length) : game.modes.puzzle,
          ownListName(choice.own),
        ]
      : [
          `${game.daily.numbered(puzzleNumber(choice.day))} · ${format.day(choice.day)}`,
          themes[themeOf(choice.day)],
        ];
  return (
    <h1 className={styles.sign}>
      <small>{line}</small> <bdi className={styles.title}>{title}</bdi>
    </h1>
  );
}

function Grid({ store, choice, view }: Props & { view: PuzzleView }): ReactNode {
  const { puzzle: text } = useMessages();
  const { letters, words } = gridOf(view);
  const left = wordsLeft(view);
  const starts = view.puzzle.isSecret ? words.flatMap(({ path }) => path[0] ?? []) : [];
  const hints = words.flatMap((word) => hintedCells(word, view));

  function describe(cell: Cell): string | undefined {
    const owner = words.find(({ path }) => path.includes(cell));
    if (owner && !left.includes(owner)) return text.cells.found(owner.shown.toLowerCase());
    if (starts.includes(cell)) return text.cells.start;
    return hints.includes(cell) ? text.cells.hinted : undefined;
  }

  return (
    <LetterGrid
      store={store}
      letters={letters}
      language={choice.list === 'own' ? undefined : choice.list}
      hints={hints}
      starts={starts}
      describe={describe}
    >
      {words.map(
        (word, index) =>
          !left.includes(word) && (
            <Trail key={word.place} path={word.path} colour={colourOf(index)} />
          ),
      )}
      {view.news?.kind === 'miss' && <Trail key={view.news.path.join()} path={view.news.path} />}
    </LetterGrid>
  );
}

function newsOf(view: PuzzleView, { game, puzzle: text }: Messages): string {
  const { news, puzzle } = view;
  const left = wordsLeft(view).length;
  if (left === 0) return text.news.gridDone;
  if (!news) return puzzle.isSecret ? text.rules.secret : text.rules.listed;
  switch (news.kind) {
    case 'find':
      return text.news.find(news.word.shown, left);
    case 'repeat':
      return text.news.repeat(news.word.shown);
    case 'bonus':
      return text.news.bonus(news.text);
    case 'miss':
      return news.path.length === 1
        ? text.news.loneClick
        : text.news.miss(spell(gridOf(view), news.path));
    case 'hint': {
      const cell = hintedCells(news.word, view).at(-1) ?? 0;
      const letter = gridOf(view).letters[cell] ?? '';
      return game.spoken.hint(letter, rowOf(cell) + 1, columnOf(cell) + 1);
    }
  }
}

function Navigation({ hasCalendar }: { hasCalendar: boolean }): ReactNode {
  const { shell, puzzle: text } = useMessages();
  const hasPausedGame = useStore(useServices().game, hasUnfinishedGame);
  const { results } = useResults();
  const [isPicking, setIsPicking] = useState(false);
  const close = (): void => setIsPicking(false);
  return (
    <Row>
      <LinkButton icon="back" href={ADDRESSES.play}>
        {hasPausedGame ? text.backToGame : shell.titles.play}
      </LinkButton>
      {hasCalendar && (
        <Button icon="history" onClick={() => setIsPicking(true)}>
          {text.earlier}
        </Button>
      )}
      {isPicking && (
        <Dialog title={text.earlier} onClose={close}>
          <Calendar results={results} onPick={close} />
          <p className="muted">{text.earlierNote}</p>
        </Dialog>
      )}
    </Row>
  );
}
