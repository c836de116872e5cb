import type { ReactNode } from 'react';
import { endsAt, FULL_LIFE, replay, type Life, type Move } from '../../../domain/game/life.ts';
import { lifeLine } from '../../../domain/game/recap.ts';
import { useMessages } from '../../services.ts';
import styles from './LifeChart.module.css';

const PLOT = { left: 40, top: 10, width: 270, height: 130 };
const MARKS = { find: 'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0', miss: 'm-4-4l8 8m0-8l-8 8' };

interface Props {
  readonly moves: readonly Move[];
  readonly rival: readonly Move[] | undefined;
}

export function LifeChart({ moves, rival }: Props): ReactNode {
  const { format, gameOver: text } = useMessages();
  const final = replay(moves);
  const span = Math.max(endsAt(final), rival ? endsAt(replay(rival)) : 0, 1);
  const summary = text.chartText(final.words, moves.length - final.words, endsAt(final));

  const y = (level: number): number => PLOT.top + (1 - level / FULL_LIFE) * PLOT.height;
  const point = ({ at, level }: Life): string =>
    `${PLOT.left + (at / span) * PLOT.width} ${y(level)}`;
  const line = lifeLine(moves).map(point);
  const marks = (kind: keyof typeof MARKS): string =>
    moves
      // Each move adds two corners to the line, and is marked on the second.
      .map((move, index) => (move.kind === kind ? `M${line[2 * index + 2]}${MARKS[kind]}` : ''))
      .join('');

  return (
    <figure className={styles.chart}>
      <svg viewBox="0 0 320 162" role="img" aria-label={summary}>
        {[0, 50, 100].map((level) => (
          <g key={level}>
            <path d={`M${PLOT.left} ${y(level)}h${PLOT.width}`} className={styles.rule} />
            <text x={PLOT.left - 6} y={y(level) + 4}>
              {format.percent(level / FULL_LIFE)}
            </text>
          </g>
        ))}
        <text x={PLOT.left + PLOT.width} y={158}>
          {format.seconds(span)}
        </text>
        <path d={`M${line.join(' ')}H${PLOT.left}z`} className={styles.area} />
        {rival && <path d={`M${lifeLine(rival).map(point).join(' ')}`} className={styles.rival} />}
        <path d={`M${line.join(' ')}`} className={styles.own} />
        <path d={marks('find')} className={styles.find} />
        <path d={marks('miss')} className={styles.miss} />
      </svg>
      <figcaption>
        <Key path={`M8 8${MARKS.find}`} className={styles.find} text={text.find} />
        <Key path={`M8 8${MARKS.miss}`} className={styles.miss} text={text.miss} />
        {rival && <Key path="M0 8h16" className={styles.rival} text={text.rival} />}
        <span>{summary}</span>
      </figcaption>
    </figure>
  );
}

function Key(props: { path: string; className: string | undefined; text: string }): ReactNode {
  return (
    <span>
      <svg width="16" height="16" aria-hidden>
        <path d={props.path} className={props.className} />
      </svg>
      {props.text}
    </span>
  );
}
