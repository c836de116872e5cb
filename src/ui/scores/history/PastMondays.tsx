import { useState, type ReactNode } from 'react';
import { OPEN_MONDAY } from '../../../domain/scores/boardIds.ts';
import { type Board } from '../../../domain/scores/settings.ts';
import { LinkButton } from '../../controls/Button.tsx';
import { Card } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { scoresAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { Pager } from '../Pager.tsx';
import { RankingTable } from '../RankingTable.tsx';
import { boardName } from '../wording.ts';
import styles from './PastMondays.module.css';

const MONDAYS_PER_PAGE = 6;
const PLAYERS_SHOWN = 10;

export function PastMondays(): ReactNode {
  const { scores } = useMessages();
  const [offset, setOffset] = useState(0);
  const page = useView({ view: 'past-mondays', offset, limit: MONDAYS_PER_PAGE }).latest;
  return (
    <>
      <PageHeading title={scores.monday.past} back={scoresAddress(OPEN_MONDAY)} />
      {page?.matches === 0 && (
        <Card>
          <p>{scores.monday.nonePast}</p>
        </Card>
      )}
      <div className={styles.mondays}>
        {page?.rows.map((board) => (
          <PastMonday key={board.id} board={board} />
        ))}
      </div>
      {page ? <Pager page={page} size={MONDAYS_PER_PAGE} onTurn={setOffset} /> : <Loading />}
    </>
  );
}

function PastMonday({ board }: { board: Board }): ReactNode {
  const words = useMessages();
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
