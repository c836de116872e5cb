import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { puzzleNumber } from '../../../domain/game/daily.ts';
import { spell } from '../../../domain/game/game.ts';
import { columnOf, rowOf, type Cell } from '../../../domain/game/grid.ts';
import { themeOf } from '../../../domain/game/puzzle/deal.ts';
import { placesOf, type PuzzleChoice } from '../../../domain/game/puzzle/progress.ts';
import {
  cellsOut,
  gridOf,
  hintedCells,
  isKey,
  isMarked,
  isSolved,
  wordsLeft,
  type PuzzleView,
} from '../../../domain/game/puzzle/solving.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { hasUnfinishedGame } from '../../../state/game/game.ts';
import { createPuzzleStore, type PuzzleStore } from '../../../state/game/puzzle.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { focusOnArrival } from '../../controls/focus.ts';
import { Row } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { ADDRESSES } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { Archive } from '../Archive.tsx';
import { KeyboardHelp } from '../KeyboardHelp.tsx';
import { NoGame } from '../NoGame.tsx';
import { LetterGrid, Trail } from '../play/LetterGrid.tsx';
import { paintTraced } from '../play/paint.ts';
import { SoundButton } from '../play/PlayScreen.tsx';
import { Count } from '../play/WordsFound.tsx';
import { colourOf } from './colours.ts';
import styles from './PuzzleScreen.module.css';
import { Solved } from './Solved.tsx';
import { WordsToFind } from './WordsToFind.tsx';

interface PartProps {
  readonly store: PuzzleStore;
  readonly view: PuzzleView;
  readonly language: string | undefined;
}

export function PuzzleScreen({ choice }: { choice: PuzzleChoice }): ReactNode {
  const messages = useMessages();
  const { game, gameOptions, format, puzzle: text } = messages;
  const services = useServices();
  const [store] = useState(() => createPuzzleStore(services, choice));
  useEffect(() => store.getState().open(), [store]);
  const problem = useStore(store, (state) => state.problem);
  // The selection is left out, so that a drag renders nothing.
  const puzzle = useStore(store, (state) => state.game?.puzzle);
  const progress = useStore(store, (state) => state.game?.progress);
  const news = useStore(store, (state) => state.game?.news ?? null);
  if (problem) {
    const reason = problem === 'too-alike' ? text.tooAlike : game.wordsFailed;
    return <NoGame title={text.noPuzzle} reason={reason} />;
  }
  if (!puzzle || !progress) return <Loading />;

  const view = { puzzle, progress, news };
  const { send, playAgain } = store.getState();
  const { length } = gridOf(view).words;
  const left = wordsLeft(view).length;
  const isDone = isSolved(view);
  const language = choice.list === 'own' ? undefined : choice.list;
  const { grids, riddle } = puzzle;
  const [line, title] =
    choice.list === 'own'
      ? [
          grids.length > 1 ? text.gridOf(progress.page + 1, grids.length) : game.modes.puzzle,
          choice.own.name.trim() || game.title,
        ]
      : [
          `${game.daily.numbered(puzzleNumber(choice.day))} · ${format.day(choice.day)}`,
          riddle?.text ?? gameOptions.themes[themeOf(choice.day)],
        ];

  return (
    <div className={styles.screen}>
      {isDone ? (
        <Solved view={view} choice={choice} title={title} onPlayAgain={playAgain} />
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
      <h1 className={styles.sign}>
        <small>{line}</small>{' '}
        <bdi
          className={styles.title}
          data-testid="riddle"
          data-long={riddle && true}
          lang={riddle && language}
        >
          {title}
        </bdi>
        <TracedLetters store={store} view={view} />
      </h1>
      <Grid
        key={`${progress.round} ${progress.page}`}
        store={store}
        view={view}
        language={language}
      />
      <div className={styles.below}>
        <p className={styles.news} aria-live="polite">
          {/* A new element for each move, so that the same words twice are heard twice. */}
          {!isDone && <span key={progress.moves.length}>{newsOf(view, messages)}</span>}
        </p>
        <WordsToFind view={view} language={language} />
        <Navigation list={choice.list} />
        {!isDone && <KeyboardHelp />}
      </div>
    </div>
  );
}

function TracedLetters({ store, view }: Omit<PartProps, 'language'>): ReactNode {
  const { letters } = gridOf(view);
  const line = useRef<HTMLElement>(null);
  useEffect(
    () => (line.current ? paintTraced(store, letters, line.current) : undefined),
    [store, letters],
  );
  return (
    <span className={styles.traced} aria-hidden translate="no">
      <b ref={line} />
    </span>
  );
}

function Grid({ store, view, language }: PartProps): ReactNode {
  const { puzzle: text } = useMessages();
  const { letters, words } = gridOf(view);
  const left = wordsLeft(view);
  const out = cellsOut(view);
  const starts = left.filter((word) => isMarked(word, view)).flatMap(({ path }) => path[0] ?? []);
  const hints = left.flatMap((word) => hintedCells(word, view));

  function describe(cell: Cell): string | undefined {
    const owner = words.find(({ path }) => path.includes(cell));
    if (owner && !left.includes(owner)) return text.cells.found(owner.shown.toLowerCase());
    if (out.includes(cell)) return text.cells.out;
    if (starts.includes(cell)) return text.cells.start;
    return hints.includes(cell) ? text.cells.hinted : undefined;
  }

  return (
    <LetterGrid
      store={store}
      letters={letters.map((letter, cell) => (out.includes(cell) ? '' : letter))}
      language={language}
      hints={hints}
      hintCount={placesOf('hint', view.progress).length}
      starts={starts}
      describe={describe}
    >
      <LettersOut view={view} />
      {words.map(
        (word, index) =>
          !left.includes(word) && (
            <Trail
              key={word.place}
              path={word.path}
              colour={colourOf(index, isKey(word, view))}
              isLit={isKey(word, view)}
            />
          ),
      )}
      {view.news?.kind === 'miss' && <Trail key={view.news.path.join()} path={view.news.path} />}
    </LetterGrid>
  );
}

/** Darkens the cells of the filler that has gone out. Each letter flares once as it goes. */
function LettersOut({ view }: { view: PuzzleView }): ReactNode {
  // Deferred, so that the find does not wait for it.
  const progress = useDeferredValue(view.progress);
  const { letters } = gridOf(view);
  return (
    <div className={styles.out} aria-hidden>
      {cellsOut({ ...view, progress }).map((cell, order) => (
        <i
          key={cell}
          data-letter={letters[cell]}
          style={{
            gridArea: `${rowOf(cell) + 1} / ${columnOf(cell) + 1}`,
            animationDelay: `${(order % 7) * 70}ms`,
          }}
        />
      ))}
    </div>
  );
}

function newsOf(view: PuzzleView, { game, puzzle: text }: Messages): string {
  const { news, puzzle } = view;
  const left = wordsLeft(view);
  if (left.length === 0) return text.news.gridDone;
  if (!news) return text.rules[puzzle.riddle ? 'riddle' : puzzle.isSecret ? 'secret' : 'listed'];
  switch (news.kind) {
    case 'find':
      if (isKey(news.word, view)) return text.news.key(news.word.shown, left.length);
      if (left.every((word) => isKey(word, view))) return text.news.onlyKey(news.word.shown);
      return text.news.find(news.word.shown, left.length);
    case 'repeat':
      return text.news.repeat(news.word.shown);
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

function Navigation({ list }: Pick<PuzzleChoice, 'list'>): ReactNode {
  const { shell, puzzle: text } = useMessages();
  const hasPausedGame = useStore(useServices().game, hasUnfinishedGame);
  const [isPicking, setIsPicking] = useState(false);
  const close = (): void => setIsPicking(false);
  return (
    <Row>
      <LinkButton icon="back" href={ADDRESSES.play}>
        {hasPausedGame ? text.backToGame : shell.titles.play}
      </LinkButton>
      {list !== 'own' && (
        <Button icon="history" onClick={() => setIsPicking(true)}>
          {text.earlier}
        </Button>
      )}
      {isPicking && list !== 'own' && (
        <Dialog title={text.earlier} onClose={close}>
          <p className="muted">{text.earlierNote}</p>
          <Archive list={list} onPick={close} />
        </Dialog>
      )}
    </Row>
  );
}
