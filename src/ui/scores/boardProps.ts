import type { Board } from '../../domain/scores/hall.ts';
import type { HallView } from '../../ledger/views.ts';

export interface BoardProps {
  readonly hall: HallView;
  readonly board: Board;
}
