import type { ReactNode } from 'react';
import { BOARD_IDS, type BoardId } from '../../domain/scores/hall.ts';
import { Tabs } from '../controls/Choice.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';

export function BoardTabs({
  page,
  board,
}: {
  page: 'scores' | 'display';
  board: BoardId;
}): ReactNode {
  const { scores: text } = useMessages('scores');
  const links = BOARD_IDS.map((id) => ({
    href: ADDRESSES[page][id],
    text: text.boards[id],
    current: id === board,
  }));
  return <Tabs label={text.boardPicker} links={links} />;
}
