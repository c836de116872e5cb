import type { Board } from '../../domain/scores/settings.ts';
import type { HallView } from '../../domain/scores/views/boards.ts';

export interface BoardProps {
  readonly hall: HallView;
  readonly board: Board;
}
