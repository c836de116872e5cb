import { Fragment, type ReactNode } from 'react';
import { SLICES_A_PIZZA } from '../../domain/pizza/formulas.ts';
import { ownersOf, pizzasToDraw, type Shares } from '../../domain/pizza/sharing.ts';
import { useMessages } from '../services.ts';
import styles from './PizzaPicture.module.css';

const SLICE_DEGREES = 360 / SLICES_A_PIZZA;

// One slice, pointing right from the centre of a pizza of radius 50.
const CRUST = 'M1.5 0 45.8-18.3A49.5 49.5 0 0 1 45.8 18.3z';
const TOPPING = 'M1.5 0 40.3-16A43.5 43.5 0 0 1 40.3 16z';

const TOPPINGS = [styles.cheese, styles.tomato, styles.basil];

export function PizzaPicture({ shares }: { shares: Shares }): ReactNode {
  const text = useMessages('pizza').pizza.plan;
  const { pizzas, friends, each, leftOver } = shares;
  const drawn = pizzasToDraw(shares);
  if (pizzas === 0) return <p className="muted">{text.noPizzas}</p>;

  return (
    <figure className={styles.picture}>
      <div
        className={styles.table}
        role="img"
        aria-label={text.picture(pizzas, friends, each, leftOver)}
      >
        {drawn.map((pizza, index) => {
          const skipped = pizza - (drawn[index - 1] ?? -1) - 1;
          return (
            <Fragment key={pizza}>
              {skipped > 0 && <p className={styles.skipped}>{text.skipped(skipped)}</p>}
              <svg viewBox="-50 -50 100 100">
                {ownersOf(pizza, shares).map((owner, slice) => (
                  <Slice key={slice} degrees={(slice + 0.5) * SLICE_DEGREES - 90} owner={owner} />
                ))}
              </svg>
            </Fragment>
          );
        })}
      </div>
      <figcaption>
        <SliceKey owner={1} text={text.friendKey} />
        <SliceKey owner={null} text={text.leftOverKey} />
      </figcaption>
    </figure>
  );
}

function Slice({ degrees, owner }: { degrees: number; owner: number | null }): ReactNode {
  const { format } = useMessages('pizza');
  if (owner === null) {
    return <path d={CRUST} transform={`rotate(${degrees})`} className={styles.leftOver} />;
  }

  // Short numbers stand upright. Long ones lie along the slice, and never upside down.
  const label = format.bare(owner);
  const lengthwise = degrees > 90 ? 180 : 0;
  return (
    <g transform={`rotate(${degrees})`}>
      <path d={CRUST} className={styles.crust} />
      <path d={TOPPING} className={TOPPINGS[(owner - 1) % TOPPINGS.length]} />
      <text
        transform={`translate(29) rotate(${label.length > 2 ? lengthwise : -degrees})`}
        fontSize={Math.min(13, 44 / label.length)}
      >
        {label}
      </text>
    </g>
  );
}

function SliceKey({ owner, text }: { owner: number | null; text: string }): ReactNode {
  return (
    <span>
      <svg viewBox="0 -20 52 40" width="36" height="28" aria-hidden>
        <Slice degrees={0} owner={owner} />
      </svg>
      {text}
    </span>
  );
}
