import type { ReactNode } from 'react';
import { isStorageProblem } from '../../domain/storageProblem.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import { useIsShared, useMessages } from '../services.ts';
import { useView } from '../useView.ts';
import { Notice } from './Notice.tsx';
import { Disabled } from './presses.ts';
import { ReloadButton } from './ReloadButton.tsx';
import { StorageNotice } from './StorageNotice.tsx';

interface Props {
  readonly problem: HallProblem;
  readonly subject?: string;
  readonly actions?: ReactNode;
}

/** Why the hall could not be read or changed. */
export function HallNotice({ problem, subject, actions }: Props): ReactNode {
  const { scores, shell } = useMessages();
  if (isStorageProblem(problem) && !actions) {
    return <StorageNotice problem={problem} subject={subject} />;
  }
  const reload = (problem === 'outdated' || problem === 'not-loaded') && <ReloadButton />;
  return (
    <Notice tone="bad" actions={actions ?? reload}>
      {subject && <strong>{subject}: </strong>}
      {isStorageProblem(problem) ? shell.storageProblems[problem] : scores.problems[problem]}
    </Notice>
  );
}

/** Disables what is inside while a shared hall is out of reach. The top of the page says why. */
export function NeedsServer({ children }: { children: ReactNode }): ReactNode {
  const { problem } = useView(useIsShared() ? { view: 'hall' } : undefined);
  return <Disabled value={problem !== undefined}>{children}</Disabled>;
}
