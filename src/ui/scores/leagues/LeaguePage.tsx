import { useState, type ReactNode } from 'react';
import type { LeaguePage as Page } from '../../../domain/leagues/views.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { createChangesStore } from '../../../state/scores/changes.ts';
import { LinkButton } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Card, Poster, Row } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { NeedsServer } from '../../controls/HallNotice.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { ToolLink } from '../../controls/Tool.tsx';
import { ADDRESSES } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useView } from '../../useView.ts';
import { Pager } from '../Pager.tsx';
import { UndoBar } from '../UndoBar.tsx';
import styles from './League.module.css';
import { LeagueActions } from './LeagueActions.tsx';
import { LeagueTable } from './LeagueTable.tsx';
import { progressText } from './progress.ts';

const PAGE_SIZE = 25;

export function LeaguePage({ hall, id }: { hall: HallView; id: string }): ReactNode {
  const words = useMessages();
  const { leagues: text, format } = words;
  const { scores } = useMessages();
  const changes = useServices().feature(createChangesStore);
  const [offset, setOffset] = useState(0);
  const { latest: page, problem } = useView({
    view: 'league',
    league: id,
    limit: PAGE_SIZE,
    offset,
  });
  if (page === undefined && problem !== 'malformed') return !problem && <Loading />;

  // The Undo bar stays when the league has gone, since it may be Undo that took it away.
  return (
    <NeedsServer>
      {page ? (
        <>
          <PageHeading title={page.league.name}>
            <ToolLink icon="back" href={ADDRESSES.hall} label={text.toHall} />
          </PageHeading>
          <Row>
            <b>{progressText(page, hall.today, words)}</b>
            <span className="muted">{`${format.day(page.league.days.first)} – ${format.day(page.league.days.last)}`}</span>
          </Row>
          {page.isHidden && (
            <Notice tone="info">{page.league.hidden ? text.hiddenNote : text.hiddenByBoard}</Notice>
          )}
          {hall.role === 'attendant' && (
            <LeagueActions hall={hall} league={page.league} changes={changes} />
          )}
          {page.status === 'finished' && <Champions leaders={page.leaders} />}
          <Card>
            {page.matches > PAGE_SIZE && (
              <Pager page={page} size={PAGE_SIZE} describe={scores.range} onTurn={setOffset} />
            )}
            <LeagueTable hall={hall} page={page} />
            {page.matches === 0 && <p>{text.empty}</p>}
            <p className="muted">{text.rules(page.league.points, page.league.boardsThatCount)}</p>
          </Card>
        </>
      ) : (
        <Poster title={text.unknownTitle}>
          <p>{text.unknown}</p>
          <LinkButton look="primary" href={ADDRESSES.hall}>
            {text.toHall}
          </LinkButton>
        </Poster>
      )}
      {hall.isOwner && <UndoBar changes={changes} />}
    </NeedsServer>
  );
}

function Champions({ leaders }: Pick<Page, 'leaders'>): ReactNode {
  const { leagues: text, format } = useMessages();
  const [first] = leaders;
  if (!first) return null;
  return (
    <section className={`always-dark ${styles.champions}`}>
      <Icon name="trophy" />
      <h2>{text.champions(leaders.length)}</h2>
      <strong translate="no">{format.list(leaders.map(({ name }) => name))}</strong>
      <p>{text.points(first.points)}</p>
    </section>
  );
}
