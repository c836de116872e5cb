import type { ReactNode } from 'react';
import { EVERY_BOARD } from '../../domain/scores/boardIds.ts';
import { addressOf, visibleBoards, type HallSettings } from '../../domain/scores/settings.ts';
import { PERIODS } from '../../domain/scores/periods.ts';
import { slidesOf, type WallSettings } from '../../domain/wall/slides.ts';
import type { WallState } from '../../state/wall/wall.ts';
import { IconButton } from '../controls/Button.tsx';
import { Select } from '../controls/Field.tsx';
import { replaceAddress, wallAddress } from '../routes.ts';
import { useMessages } from '../services.ts';
import { boardName } from '../scores/wording.ts';
import styles from './WallFrame.module.css';

interface Props {
  readonly hall: HallSettings;
  readonly settings: WallSettings;
  readonly wall: WallState;
}

/** The choices go into the address, so that a bookmark or a reload keeps them. */
export function WallControls({ hall, settings, wall }: Props): ReactNode {
  const words = useMessages();
  const { scores, wall: text } = words;
  const boards = new Map([[EVERY_BOARD, text.everyBoard]]);
  for (const board of visibleBoards(hall)) {
    boards.set(addressOf(board), boardName(board, words));
  }
  // A menu would otherwise show its first choice, which could then not be chosen.
  if (!boards.has(settings.board)) boards.set(settings.board, '…');

  return (
    <>
      <div className={styles.menus}>
        <Select
          label={text.show}
          value={settings.board}
          options={[...boards]}
          onChange={(board) => replaceAddress(wallAddress(board, settings.period))}
        />
        {slidesOf(hall, settings).some(({ board }) => board.kind === 'named') && (
          <Select
            label={scores.period}
            value={settings.period ?? ''}
            options={[
              ['', text.everyPeriod],
              ...PERIODS.map((each) => [each, scores.periods[each]] as const),
            ]}
            onChange={(period) => replaceAddress(wallAddress(settings.board, period))}
          />
        )}
      </div>
      {(wall.slides?.length ?? 0) > 1 && (
        <>
          <IconButton icon="back" label={scores.previousPage} onClick={() => wall.turn(-1)} />
          <IconButton
            icon={wall.isPaused ? 'play' : 'pause'}
            label={wall.isPaused ? text.resume : text.pause}
            onClick={wall.togglePause}
          />
          <IconButton icon="forward" label={scores.nextPage} onClick={() => wall.turn(1)} />
        </>
      )}
    </>
  );
}
