import type { ReactNode } from 'react';
import { lettersOf } from '../../../domain/game/letters.ts';
import { useMessages } from '../../services.ts';
import styles from './Demo.module.css';

const PATH = [4, 5, 1, 2];
const CELLS = 12;

/** A tiny grid, on which a word lights up letter by letter. */
export function Demo(): ReactNode {
  const { demo } = useMessages().game;
  const word = lettersOf(demo.word);
  const filler = [...lettersOf(demo.filler)];
  return (
    <div role="img" aria-label={demo.label} className={styles.demo}>
      {Array.from({ length: CELLS }, (_, cell) => {
        const step = PATH.indexOf(cell);
        if (step < 0) return <span key={cell}>{filler.shift()}</span>;
        return (
          <b key={cell} style={{ animationDelay: `${step * 0.3}s` }}>
            {word[step]}
          </b>
        );
      })}
    </div>
  );
}
