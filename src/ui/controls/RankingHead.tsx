import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';

/** The head of a board's or a race's table. `value` names the third column. */
export function RankingHead(props: { value: string; hasActions: boolean }): ReactNode {
  const { headers, actions } = useMessages().scores;
  return (
    <thead>
      <tr>
        <th>{headers.rank}</th>
        <th>{headers.name}</th>
        <th>{props.value}</th>
        {props.hasActions && (
          <th>
            <span className="visually-hidden">{actions}</span>
          </th>
        )}
      </tr>
    </thead>
  );
}
