import { memo, type ReactNode } from 'react';
import { isOnPodium, type Standing } from '../../domain/scores/ranking.ts';
import { IconButton } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/firstClickOnly.ts';
import { useMessages } from '../services.ts';
import { RankBadge } from './RankBadge.tsx';
import type { Glow } from './useFreshChange.ts';

export interface RowActions {
  readonly onEdit: (name: string) => void;
  readonly onRemove: (name: string) => void;
}

type Props = Standing & RowActions & { readonly glow: Glow | undefined };

/** Memoised, since a change leaves most rows as they were. */
export const PlayerRow = memo(function PlayerRow(props: Props): ReactNode {
  const { rank, name, score, glow, onEdit, onRemove } = props;
  const { scores: text, format } = useMessages('scores');
  return (
    <tr data-glow={glow} data-podium={isOnPodium(rank) || undefined}>
      <td>
        <RankBadge rank={rank} />
      </td>
      <td translate="no">
        <bdi>{name}</bdi>
      </td>
      <td>
        <span>{format.number(score)}</span>
      </td>
      <td>
        <IconButton icon="edit" label={text.edit(name)} onClick={() => onEdit(name)} />
        <IconButton
          icon="trash"
          label={text.remove(name)}
          onClick={firstClickOnly(() => onRemove(name))}
        />
      </td>
    </tr>
  );
});
