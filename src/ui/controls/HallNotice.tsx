import type { ReactNode } from 'react';
import type { HallProblem } from '../../state/scores/hallRecords.ts';
import { isStorageProblem } from '../../state/storage/storageProblem.ts';
import { useMessages } from '../services.ts';
import { Notice } from './Notice.tsx';
import { StorageNotice } from './StorageNotice.tsx';

/** Why a change did not reach the score board. */
export function HallNotice({
  problem,
  subject,
}: {
  problem: HallProblem;
  subject?: string;
}): ReactNode {
  const { refusals } = useMessages('scores').scores;
  if (isStorageProblem(problem)) return <StorageNotice problem={problem} subject={subject} />;
  return (
    <Notice tone="bad">
      {subject && <strong>{subject}: </strong>}
      {refusals[problem]}
    </Notice>
  );
}
