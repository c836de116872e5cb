import { Fragment, type ReactNode } from 'react';
import { SLICES_PER_PIZZA } from '../../domain/pizza/formulas.ts';
import type { Guests } from '../../domain/pizza/party.ts';
import { eatersOf, pizzasToDraw, type Eater } from '../../domain/pizza/split.ts';
import { useMessages } from '../services.ts';
import styles from './PizzaPicture.module.css';

const SLICE_DEGREES = 360 / SLICES_PER_PIZZA;
const SLICE_ANGLES = Array.from(
  { length: SLICES_PER_PIZZA },
  (_, slice) => (slice + 0.5) * SLICE_DEGREES - 90,
);

const MAX_PIZZA_WIDTH = 'clamp(80px, 11vw, 140px)';

// One slice, pointing right from the centre of a pizza of radius 50.
const CRUST = 'M1.5 0 45.8-18.3A49.5 49.5 0 0 1 45.8 18.3z';
const TOPPING = 'M1.5 0 40.3-16A43.5 43.5 0 0 1 40.3 16z';

interface Props {
  readonly pizzas: number;
  /** With these, each slice bears the number of whoever eats it. */
  readonly guests?: Guests | undefined;
}

export function PizzaPicture({ pizzas, guests }: Props): ReactNode {
  const text = useMessages().pizza.answer;
  const drawn = pizzasToDraw(pizzas);
  if (pizzas === 0) return null;

  return (
    <figure className={styles.picture} aria-hidden={!guests}>
      <div
        className={styles.table}
        role="img"
        aria-label={text.picture}
        style={{ maxWidth: `calc(${pizzas} * ${MAX_PIZZA_WIDTH})` }}
      >
        {drawn.map((pizza, index) => {
          const skipped = pizza - (drawn[index - 1] ?? -1) - 1;
          const eaters = guests && eatersOf(pizza, guests);
          return (
            <Fragment key={pizza}>
              {skipped > 0 && <p className={styles.skipped}>{text.skipped(skipped)}</p>}
              <svg viewBox="-50 -50 100 100">
                {SLICE_ANGLES.map((degrees, slice) => (
                  <Slice key={slice} degrees={degrees} eater={eaters?.[slice]} />
                ))}
              </svg>
            </Fragment>
          );
        })}
      </div>
      {guests && (
        <figcaption>
          {guests.adults > 0 && <Key eater={{ number: 1, isChild: false }} text={text.adult} />}
          {guests.children > 0 && (
            <Key eater={{ number: guests.adults + 1, isChild: true }} text={text.child} />
          )}
          <Key eater={null} text={text.spare} />
        </figcaption>
      )}
    </figure>
  );
}

/** A null eater is a slice to spare. With none at all, the slice gets a piece of pepperoni. */
function Slice({ degrees, eater }: { degrees: number; eater?: Eater | null }): ReactNode {
  const { format } = useMessages();
  const transform = `rotate(${degrees})`;
  if (eater === null) return <path d={CRUST} transform={transform} className={styles.spare} />;

  // Short numbers stand upright. Long ones lie along the slice, and never upside down.
  const label = eater ? format.bare(eater.number) : '';
  const lengthwise = degrees > 90 ? 180 : 0;
  return (
    <g transform={transform}>
      <path d={CRUST} className={styles.crust} />
      <path d={TOPPING} className={toppingFor(eater)} />
      {eater ? (
        <text
          transform={`translate(29) rotate(${label.length > 2 ? lengthwise : -degrees})`}
          fontSize={Math.min(13, 44 / label.length)}
        >
          {label}
        </text>
      ) : (
        <circle cx="29" r="7" className={styles.tomato} />
      )}
    </g>
  );
}

function toppingFor(eater: Eater | undefined): string | undefined {
  if (eater?.isChild) return styles.basil;
  return eater && eater.number % 2 === 0 ? styles.tomato : styles.cheese;
}

function Key({ eater, text }: { eater: Eater | null; text: string }): ReactNode {
  return (
    <span>
      <svg viewBox="0 -20 52 40" width="28" height="22" aria-hidden>
        <Slice degrees={0} eater={eater} />
      </svg>
      {text}
    </span>
  );
}
