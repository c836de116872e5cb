import { useState, type ReactNode } from 'react';
import { readIsoDate, type Day } from '../../../domain/calendar.ts';
import type { LeaguePage as Page } from '../../../domain/leagues/views.ts';
import { findBoard, type Board } from '../../../domain/scores/settings.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { LinkButton } from '../../controls/Button.tsx';
import { NeedsServer } from '../../controls/HallNotice.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Card, Poster, Row } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { ToolLink } from '../../controls/Tool.tsx';
import { ADDRESSES, leagueAddress, scoresAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';
import { Pager } from '../Pager.tsx';
import { RankingTable } from '../RankingTable.tsx';
import { UndoBar } from '../UndoBar.tsx';
import { useOwnPlayer } from '../useOwnPlayer.ts';
import { boardName } from '../wording.ts';
import { Advice } from './Advice.tsx';
import styles from './League.module.css';
import { LeagueActions } from './LeagueActions.tsx';
import { LeagueTable } from './LeagueTable.tsx';
import { leaderNames, planText, progressText, roundName, rulesText } from './wording.ts';

const PAGE_SIZE = 25;

/** A league's table or, as its address asks, that of one round, or the scores of one board in it. */
export function LeaguePage({
  hall,
  id,
  query,
}: {
  hall: HallView;
  id: string;
  query: string;
}): ReactNode {
  const words = useMessages();
  const { scores, leagues: text } = words;
  const [offset, setOffset] = useState(0);
  const asked = new URLSearchParams(query);
  const day = readIsoDate(asked.get('day') ?? '');
  const board = findBoard(hall, asked.get('board') ?? '');
  const { latest: page, problem } = useView({
    view: 'league',
    league: id,
    day,
    limit: PAGE_SIZE,
    offset,
  });
  if (page === undefined && problem !== 'malformed') return !problem && <Loading />;

  // The Undo bar stays when the league has gone, since it may be Undo that took it away.
  const undo = hall.isOwner && <UndoBar />;
  if (!page) {
    return (
      <NeedsServer>
        <Poster title={text.unknownTitle}>
          <p>{text.unknown}</p>
          <LinkButton look="primary" href={ADDRESSES.hall}>
            {text.toHall}
          </LinkButton>
        </Poster>
        {undo}
      </NeedsServer>
    );
  }

  const { league, round } = page;
  const title = [
    round && roundName(round, words),
    round && words.format.day(round.day),
    board && boardName(board, words),
  ];
  return (
    <NeedsServer>
      <PageHeading title={league.name}>
        <ToolLink
          icon="back"
          href={day ? leagueAddress(id, board && round?.day) : ADDRESSES.hall}
          label={day ? text.back : text.toHall}
        />
      </PageHeading>
      {!day && <Overview hall={hall} page={page} />}
      {!day && hall.role === 'attendant' && <LeagueActions hall={hall} page={page} />}
      <Card title={title.filter(Boolean).join(' · ')}>
        {board && day ? (
          <RankedScores id={id} day={day} board={board} />
        ) : (
          <>
            {page.matches > PAGE_SIZE && (
              <Pager page={page} size={PAGE_SIZE} describe={scores.range} onTurn={setOffset} />
            )}
            <LeagueTable hall={hall} page={page} />
            {page.matches === 0 && <p>{text.empty}</p>}
            <p className="muted">{rulesText(page, words)}</p>
          </>
        )}
      </Card>
      {undo}
    </NeedsServer>
  );
}

function Overview({ hall, page }: { hall: HallView; page: Page }): ReactNode {
  const words = useMessages();
  const { leagues: text, format } = words;
  const { league, leaders, status } = page;
  const id = useOwnPlayer();
  const player = useView(id ? { view: 'profile', player: id } : undefined).value;
  return (
    <>
      <Row>
        <b>{progressText(page, hall.today, words)}</b>
        <span className="muted">
          {[...new Set([league.days.first, league.days.last])].map(format.day).join(' – ')} ·{' '}
          {planText(league, words)}
        </span>
      </Row>
      {page.isHidden && (
        <Notice tone="info">{league.hidden ? text.hiddenNote : text.hiddenByBoard}</Notice>
      )}
      <Advice league={league.id} player={player} />
      {status === 'finished' && leaders[0] && (
        <section className={`always-dark ${styles.champions}`}>
          <Icon name="trophy" />
          <h2>{text.champions(leaders.length)}</h2>
          <strong translate="no">{leaderNames(page, words)}</strong>
          <p>{text.points(leaders[0].points)}</p>
        </section>
      )}
    </>
  );
}

function RankedScores({ id, day, board }: { id: string; day: Day; board: Board }): ReactNode {
  const { scores, leagues: text } = useMessages();
  const [offset, setOffset] = useState(0);
  const page = useView({
    view: 'league-board',
    league: id,
    day,
    board: board.id,
    limit: PAGE_SIZE,
    offset,
  }).latest;
  return (
    <>
      {page && (
        <RankingTable label={scores.ranking} rule={board.rule} page={{ ...page, latest: null }} />
      )}
      {page && <Pager page={page} size={PAGE_SIZE} describe={scores.range} onTurn={setOffset} />}
      <a href={scoresAddress(board.id)}>{text.toBoard}</a>
    </>
  );
}
