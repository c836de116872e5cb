import { useState, type ReactNode } from 'react';
import type { Day } from '../../../domain/calendar.ts';
import type { LeagueSummary } from '../../../domain/leagues/views.ts';
import type { PlaceInLeague } from '../../../domain/scores/views/players.ts';
import type { Query } from '../../../protocol/messages.ts';
import { Icon } from '../../controls/Icon.tsx';
import { leagueAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';
import { Pager } from '../Pager.tsx';
import { useOwnPlayer } from '../useOwnPlayer.ts';
import { Advice } from './Advice.tsx';
import styles from './FrontPage.module.css';
import { leaderNames, progressText } from './wording.ts';

const PAGE_SIZE = 6;

interface Props {
  readonly when: 'current' | 'past';
  readonly today: Day;
  readonly ownPlaces?: readonly PlaceInLeague[] | undefined;
}

export function leaguesQuery(when: Props['when'], offset: number): Query & { view: 'leagues' } {
  return { view: 'leagues', when, limit: PAGE_SIZE, offset };
}

export function LeagueList({ when, today, ownPlaces }: Props): ReactNode {
  const { leagues: text } = useMessages();
  const [offset, setOffset] = useState(0);
  const page = useView(leaguesQuery(when, offset)).latest;
  if (!page || page.matches === 0) return null;

  return (
    <section className={styles.section}>
      <h2>{text.lists[when]}</h2>
      <ul className={styles.leagues} aria-label={text.lists[when]}>
        {page.rows.map((summary) => (
          <LeagueTile
            key={summary.league.id}
            summary={summary}
            today={today}
            own={ownPlaces?.find(({ id }) => id === summary.league.id)}
          />
        ))}
      </ul>
      {page.matches > PAGE_SIZE && <Pager page={page} size={PAGE_SIZE} onTurn={setOffset} />}
    </section>
  );
}

interface TileProps {
  readonly summary: LeagueSummary;
  readonly today: Day;
  readonly own: PlaceInLeague | undefined;
}

function LeagueTile({ summary, today, own }: TileProps): ReactNode {
  const words = useMessages();
  const { scores, leagues: text } = words;
  const player = useOwnPlayer();
  const { league, status, leaders, players, isHidden } = summary;
  const [first] = leaders;

  return (
    <li className={styles.league}>
      <Icon name={isHidden ? 'hidden' : 'trophy'} />
      <a href={leagueAddress(league.id)}>
        <bdi>{league.name}</bdi>
      </a>
      <p className="muted">
        {[progressText(summary, today, words), isHidden && scores.hidden]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {first && (
        <p>
          {status === 'finished' ? text.champions(leaders.length) : text.leading}:{' '}
          <strong translate="no">{leaderNames(summary, words)}</strong> ·{' '}
          {text.points(first.points)}
        </p>
      )}
      {own && (
        <p
          className={styles.own}
        >{`${text.ownPlace(own.rank, players)} · ${text.points(own.points)}`}</p>
      )}
      <Advice league={league.id} player={player} />
    </li>
  );
}
