import type { ReactNode } from 'react';
import type { Game } from '../../../domain/game/game.ts';
import { foundWords } from '../../../domain/game/recap.ts';
import type { GameResult } from '../../../domain/game/results.ts';
import { Card } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { listName } from '../listName.ts';
import styles from './GameOver.module.css';
import { CopyForTeacher } from './CopyForTeacher.tsx';
import { PersonalBest } from './PersonalBest.tsx';
import { Summary } from './Summary.tsx';

export function AfterLesson({ game, result }: { game: Game; result: GameResult }): ReactNode {
  const { game: gameText, format, gameOver: text } = useMessages();
  const words = foundWords(game);
  const name = listName(game.setup.source, gameText);
  const totals = text.effort(game.time, result.hints, result.misses);
  const report = [
    `${name} · ${format.dateTime(result.startedAt)}`,
    `${text.lessonTitle}: ${gameText.words(result.words)}, ${totals}`,
    ...words.map(({ word, took, hints, misses }) => `${word}: ${text.effort(took, hints, misses)}`),
  ];

  return (
    <div className={styles.narrowScreen}>
      <Summary title={text.lessonTitle} game={game}>
        <p>{totals}</p>
        <PersonalBest result={result} />
        <CopyForTeacher lines={report} />
      </Summary>
      <Card title={name}>
        <table className={styles.report}>
          <thead className="muted">
            <tr>
              {text.columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {words.map(({ word, took, hints, misses }, place) => (
              <tr key={place}>
                <th scope="row" translate="no">
                  {word}
                </th>
                <td>{format.seconds(took)}</td>
                <td>{format.number(hints)}</td>
                <td>{format.number(misses)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
    </div>
  );
}
