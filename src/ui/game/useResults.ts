import { useEffect, useState } from 'react';
import { RESULTS_FORMAT, type GameResult } from '../../domain/game/results.ts';
import { discardRecord } from '../../state/storage/records.ts';
import { loadResults, recordResult, type ResultsAnswer } from '../../state/game/results.ts';
import { useServices } from '../services.ts';

export interface LoadedResults {
  /** Undefined until the database has answered. */
  readonly answer: ResultsAnswer | undefined;
  /** Throws away results that cannot be read. */
  readonly discard: () => void;
}

/** All results so far, after putting `latest` on record. */
export function useResults(latest?: GameResult): LoadedResults {
  const { database } = useServices().platform;
  const [answer, setAnswer] = useState<ResultsAnswer>();

  useEffect(() => {
    if (answer) return;
    void (latest ? recordResult(database, latest) : loadResults(database)).then(setAnswer);
  }, [database, latest, answer]);

  return {
    answer,
    discard: () => void discardRecord(database, RESULTS_FORMAT).then(() => setAnswer(undefined)),
  };
}
