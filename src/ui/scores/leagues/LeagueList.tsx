import { useState, type ReactNode } from 'react';
import type { Day } from '../../../domain/calendar.ts';
import type { LeagueSummary } from '../../../domain/leagues/views.ts';
import type { Profile } from '../../../domain/scores/views/players.ts';
import type { Query } from '../../../protocol/messages.ts';
import { Icon } from '../../controls/Icon.tsx';
import { Stack } from '../../controls/Layout.tsx';
import { leagueAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';
import { Pager } from '../Pager.tsx';
import { Advice } from './Advice.tsx';
import styles from './FrontPage.module.css';
import { leaderNames, progressText } from './wording.ts';

const PAGE_SIZE = 6;

interface Props {
  readonly when: 'current' | 'past';
  readonly today: Day;
  /** This device's player. */
  readonly own: Profile | null | undefined;
}

export function leaguesQuery(when: Props['when'], offset: number): Query & { view: 'leagues' } {
  return { view: 'leagues', when, limit: PAGE_SIZE, offset };
}

export function LeagueList({ when, today, own }: Props): ReactNode {
  const { leagues: text } = useMessages();
  const [offset, setOffset] = useState(0);
  const page = useView(leaguesQuery(when, offset)).latest;
  if (!page || page.matches === 0) return null;

  return (
    <Stack>
      <h2>{text.lists[when]}</h2>
      <ul className={styles.leagues} aria-label={text.lists[when]}>
        {page.rows.map((summary) => (
          <LeagueTile key={summary.league.id} summary={summary} today={today} own={own} />
        ))}
      </ul>
      {page.matches > PAGE_SIZE && <Pager page={page} size={PAGE_SIZE} onTurn={setOffset} />}
    </Stack>
  );
}

type TileProps = Pick<Props, 'today' | 'own'> & { readonly summary: LeagueSummary };

function LeagueTile({ summary, today, own }: TileProps): ReactNode {
  const words = useMessages();
  const { scores, leagues: text } = words;
  const { league, status, leaders, players, isHidden } = summary;
  const [first] = leaders;
  const place = own?.leagues.find(({ id }) => id === league.id);

  return (
    <li className={styles.league}>
      <Icon name={isHidden ? 'hidden' : 'trophy'} />
      <a href={leagueAddress(league.id)}>
        <bdi>{league.name}</bdi>
      </a>
      <p className="muted">
        {progressText(summary, today, words)}
        {isHidden && ` · ${scores.hidden}`}
      </p>
      {first && (
        <p>
          {status === 'finished' ? text.champions(leaders.length) : text.leading}:{' '}
          <strong translate="no">{leaderNames(summary, words)}</strong> ·{' '}
          {text.points(first.points)}
        </p>
      )}
      {place && (
        <p className={styles.own}>
          {text.ownPlace(place.rank, players)} · {text.points(place.points)}
        </p>
      )}
      <Advice league={league.id} player={own} />
    </li>
  );
}
