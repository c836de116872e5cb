import type { ReactNode } from 'react';
import type { Game } from '../../../domain/game/game.ts';
import { columnOf, rowOf } from '../../../domain/game/grid.ts';
import { foundWords } from '../../../domain/game/recap.ts';
import { isTimed } from '../../../domain/game/modes.ts';
import { Card, Stack } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { GridPicture } from './GridPicture.tsx';
import styles from './WordRecap.module.css';

/** Where the last word lay, and how long each of the others took. */
export function WordRecap({ game }: { game: Game }): ReactNode {
  const { format, gameOver: text } = useMessages();
  const { shown: missed, path } = game.grid;
  const [first = 0] = path;
  const found = foundWords(game);

  return (
    <Stack>
      <Card title={text.missed}>
        <p className={styles.missed} translate="no">
          {missed}
        </p>
        <GridPicture
          grid={game.grid}
          label={text.missedPath(missed, rowOf(first) + 1, columnOf(first) + 1)}
        />
        <p className="muted">{text.pathNote}</p>
      </Card>
      <Card title={text.wordTimes}>
        {found.length === 0 ? (
          <p className="muted">
            {text.noWords} {isTimed(game.setup) && text.tryPractice}
          </p>
        ) : (
          <ol className={styles.words}>
            {found.map((find, place) => (
              <li key={place}>
                <b translate="no">{find.word}</b>{' '}
                <span className="muted">{format.seconds(find.took)}</span>
              </li>
            ))}
          </ol>
        )}
      </Card>
    </Stack>
  );
}
