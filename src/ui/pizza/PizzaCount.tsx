import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { ignorePointerBriefly } from '../controls/ignorePointerBriefly.ts';
import { useMessages } from '../services.ts';
import styles from './PizzaCount.module.css';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';

/** The number of pizzas, and the button that hands it back to the head count. */
export function PizzaCount(): ReactNode {
  const text = useMessages('pizza').pizza.answer;
  const { plan, followHeadCount } = usePlan();
  const isFollowing = !plan.entries.pizzas;

  function follow(): void {
    // The drawing changes height, which moves other controls under the finger.
    ignorePointerBriefly();
    followHeadCount();
  }

  return (
    <div className={styles.count}>
      <PizzaField id="pizzas" />
      <Button
        look={isFollowing ? 'quiet' : 'plain'}
        icon={isFollowing ? 'check' : 'undo'}
        aria-disabled={isFollowing}
        onClick={isFollowing ? undefined : follow}
      >
        {isFollowing ? text.follows : text.follow}
      </Button>
    </div>
  );
}
