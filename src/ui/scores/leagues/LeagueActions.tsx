import { useState, type ReactNode } from 'react';
import { canBeCrowned, nextPeriod } from '../../../domain/leagues/league.ts';
import type { LeaguePage } from '../../../domain/leagues/views.ts';
import type { Board } from '../../../domain/scores/settings.ts';
import type { HallProblem } from '../../../ledger/outcome.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { downloadLeague } from '../../../state/leagues/download.ts';
import type { ChangesStore } from '../../../state/scores/changes.ts';
import { Button } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/presses.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Row } from '../../controls/Layout.tsx';
import { useMessages, useServices } from '../../services.ts';
import { boardName } from '../wording.ts';
import { LeagueDialog } from './LeagueDialog.tsx';
import { roundName } from './wording.ts';

interface Props {
  readonly hall: HallView;
  readonly page: LeaguePage;
  readonly changes: ChangesStore;
}

/** Staff can export a league. Only an owner can change it. */
export function LeagueActions({ hall, page, changes }: Props): ReactNode {
  const words = useMessages();
  const { leagues: text, format } = words;
  const { league, awaitsScores } = page;
  const services = useServices();
  const [dialog, setDialog] = useState<'edit' | 'again'>();
  const [problem, setProblem] = useState<HallProblem>();
  const { send } = changes.getState();
  const canCrown = hall.isOwner && page.players > 0 && canBeCrowned(league, hall.today);
  const close = (): void => setDialog(undefined);

  const toggleHidden = (): void =>
    void send({ kind: 'league-settings', league: league.id, hidden: !league.hidden });

  async function download(): Promise<void> {
    const { rank, name } = words.scores.headers;
    const { points } = words.scores;
    function headersFor({ rounds, boards }: LeaguePage & { boards: readonly Board[] }): string[] {
      const columns =
        rounds?.map((each) => roundName(each, words)) ??
        boards.map((each) => boardName(each, words));
      return [
        rank,
        name,
        points,
        ...columns.flatMap((each) => [`${each}: ${rank}`, `${each}: ${points}`]),
      ];
    }
    setProblem(await downloadLeague(services, league.id, headersFor, format.decimalMark));
  }

  return (
    <>
      <Row>
        {canCrown && (
          <Button
            look="primary"
            icon="trophy"
            changesOnPress
            disabled={awaitsScores}
            onClick={() => void send({ kind: 'crown', league: league.id })}
          >
            {text.crown}
          </Button>
        )}
        {hall.isOwner && (
          <>
            <Button onClick={() => setDialog('edit')}>{text.edit}</Button>
            <Button changesOnPress onClick={firstClickOnly(toggleHidden)}>
              {league.hidden ? text.show : text.hide}
            </Button>
            <Button onClick={() => setDialog('again')}>{text.runAgain}</Button>
          </>
        )}
        <Button onClick={firstClickOnly(() => void download())}>{text.exportCsv}</Button>
      </Row>
      {canCrown && awaitsScores && <p className="muted">{text.approveFirst}</p>}
      {problem && <HallNotice problem={problem} />}
      {dialog === 'edit' && (
        <LeagueDialog hall={hall} id={league.id} from={league} onClose={close} />
      )}
      {dialog === 'again' && (
        <LeagueDialog
          hall={hall}
          from={{ ...league, days: nextPeriod(league, hall.today) }}
          onClose={close}
        />
      )}
    </>
  );
}
