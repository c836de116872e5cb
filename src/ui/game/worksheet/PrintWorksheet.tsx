import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { isSameList } from '../../../domain/game/links.ts';
import type { SharedList } from '../../../domain/game/ownLists.ts';
import { dealPuzzle } from '../../../state/game/puzzle.ts';
import { Button } from '../../controls/Button.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages, useServices } from '../../services.ts';
import { wordingOf } from '../puzzle/problems.ts';
import { Worksheet } from './Worksheet.tsx';

interface Job {
  readonly list: SharedList;
  readonly dealt: Awaited<ReturnType<typeof dealPuzzle>>;
}

/** Lays the worksheet out beside the app, where only a printer sees it, and opens the print dialog. */
export function PrintWorksheet({ list }: { list: SharedList }): ReactNode {
  const messages = useMessages();
  const { ownWords: text } = useMessages();
  const { print } = useServices().platform.page;
  const [job, setJob] = useState<Job>();
  const dealt = job && isSameList(job.list, list) ? job.dealt : undefined;

  useEffect(() => {
    if (job?.dealt.ok) print();
  }, [job, print]);

  async function deal(): Promise<void> {
    setJob({ list, dealt: await dealPuzzle({ list: 'own', own: list }) });
  }

  return (
    <>
      <Button icon="print" onClick={() => void deal()}>
        {text.print}
      </Button>
      {dealt?.ok === false && <Notice tone="bad">{wordingOf(dealt.problem, messages)}</Notice>}
      {dealt?.ok &&
        createPortal(
          <Worksheet
            title={list.name.trim() || messages.game.title}
            puzzle={dealt.value}
            isStraight={list.straight}
          />,
          document.body,
        )}
    </>
  );
}
