import { useState, type ReactNode } from 'react';
import { OPEN_MONDAY } from '../../../domain/scores/boardIds.ts';
import { type Board } from '../../../domain/scores/hall.ts';
import type { HallView } from '../../../ledger/views.ts';
import { Button, LinkButton } from '../../controls/Button.tsx';
import { Card } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { scoresAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { RankingTable } from '../RankingTable.tsx';
import { boardName } from '../wording.ts';
import styles from './PastMondays.module.css';

const MONDAYS_AT_A_TIME = 6;
const PLAYERS_SHOWN = 10;

export default function PastMondays({ hall: { pastMondays } }: { hall: HallView }): ReactNode {
  const { scores, shell } = useMessages('scores');
  const [shown, setShown] = useState(MONDAYS_AT_A_TIME);
  return (
    <>
      <PageHeading title={scores.monday.past} back={scoresAddress(OPEN_MONDAY)} />
      {pastMondays.length === 0 && (
        <Card>
          <p>{scores.monday.nonePast}</p>
        </Card>
      )}
      <div className={styles.mondays}>
        {pastMondays.slice(0, shown).map((board) => (
          <PastMonday key={board.id} board={board} />
        ))}
      </div>
      {pastMondays.length > shown && (
        <Button onClick={() => setShown(shown + MONDAYS_AT_A_TIME)}>{shell.showMore}</Button>
      )}
    </>
  );
}

function PastMonday({ board }: { board: Board }): ReactNode {
  const words = useMessages('scores');
  const page = useView({ view: 'standings', board: board.id, limit: PLAYERS_SHOWN }).value;
  const name = boardName(board, words);
  return (
    <Card title={name}>
      {page ? <RankingTable label={name} rule={board.rule} page={page} /> : <Loading />}
      {page && (
        <LinkButton href={scoresAddress(board.id)}>
          {words.scores.monday.open(page.players)}
        </LinkButton>
      )}
    </Card>
  );
}
