import type { ReactNode } from 'react';
import { eatersOf, type Eater } from '../../domain/pizza/split.ts';
import { useMessages } from '../services.ts';
import styles from './PizzaPicture.module.css';
import { usePlan } from './usePlan.ts';

/** More pizzas than this would push the rest of the answer off a phone's screen. */
const MAX_DRAWN = 8;

/** Outside these areas, a pizza has too few slices to draw, or too many to number. */
const MIN_AREA = 0.25;
const MAX_AREA = 4.2;

/** Each slice bears the number of whoever eats it. `area` is that of one pizza, in standard pizzas. */
export function PizzaPicture({ pizzas, area }: { pizzas: number; area: number }): ReactNode {
  const text = useMessages().pizza.answer;
  const { guests } = usePlan().party;
  const fitting = pizzas > MAX_DRAWN ? MAX_DRAWN - 1 : pizzas;
  const drawn = area >= MIN_AREA && area <= MAX_AREA ? fitting : 0;

  return (
    <figure>
      <div className={styles.table} role="img" aria-label={text.picture}>
        {guests.ok &&
          Array.from({ length: drawn }, (_, pizza) => (
            <Pizza key={pizza} slices={eatersOf(pizza, area, guests.value)} />
          ))}
        {pizzas > drawn && drawn > 0 && <b>{text.skipped(pizzas - drawn)}</b>}
      </div>
      <figcaption className="muted">{text.key(guests.ok && guests.value.children > 0)}</figcaption>
    </figure>
  );
}

function Pizza({ slices }: { slices: readonly (Eater | null)[] }): ReactNode {
  const { format } = useMessages();
  const half = Math.PI / slices.length;

  /** A slice that points right from the centre. */
  function wedge(radius: number): string {
    const [x, y] = [radius * Math.cos(half), radius * Math.sin(half) - 0.6];
    return `M1.5 0 ${x} ${-y}A${radius} ${radius} 0 0 1 ${x} ${y}z`;
  }

  return (
    <svg viewBox="-50 -50 100 100">
      {slices.map((eater, slice) => {
        const degrees = ((slice + 0.5) * 360) / slices.length - 90;
        return (
          <g key={slice} transform={`rotate(${degrees})`}>
            <path d={wedge(49.5)} className={eater ? styles.crust : styles.spare} />
            {eater && <path d={wedge(43.5)} className={toppingFor(eater)} />}
            {eater && (
              <text
                transform={`translate(31) rotate(${-degrees})`}
                fontSize={Math.min(13, 45 * half)}
              >
                {format.bare(eater.number)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

function toppingFor(eater: Eater): string | undefined {
  if (eater.isChild) return styles.basil;
  return eater.number % 2 === 0 ? styles.tomato : styles.cheese;
}
