import type { ReactNode } from 'react';
import type { Slide, SlideOf } from '../../state/wall/contents.ts';
import { lengthOf } from '../controls/lengthOf.ts';
import { leaderNames, progressText, roundName } from '../scores/leagues/wording.ts';
import { useGlow } from '../scores/useGlow.ts';
import { boardName, boardTitle, colourOf, valueText } from '../scores/wording.ts';
import { useMessages } from '../services.ts';
import leaderStyles from './LeadersSlide.module.css';
import styles from './WallDisplay.module.css';
import { WallRanking } from './WallRanking.tsx';

/** A slide's title and its list, as two cells of the wall's grid. */
export function AnySlide({ slide }: { slide: Slide }): ReactNode {
  if (slide.kind === 'board') return <BoardSlide slide={slide} />;
  return slide.kind === 'league' ? <LeagueSlide slide={slide} /> : <LeadersSlide slide={slide} />;
}

function BoardSlide({ slide }: { slide: SlideOf<'board'> }): ReactNode {
  const words = useMessages();
  const { scores, wall: text } = words;
  const { board, period, rows, players } = slide;
  const glowOf = useGlow(slide);

  return (
    <>
      <SlideTitle kind={text.kinds[board.rule]} title={boardTitle(board, words)}>
        {board.kind === 'named' && <strong>{scores.periods[period]}</strong>}
        {players > 0 && text.players(players)}
      </SlideTitle>
      <div className={styles.board}>
        <WallRanking
          label={scores.ranking}
          headers={{
            ...scores.headers,
            value: board.rule === 'fastest' ? scores.time : scores.headers.score,
          }}
          rows={rows.map(({ rank, name, value }) => ({
            rank,
            name,
            value: valueText(board.rule, value, words),
            glow: glowOf(name),
          }))}
        />
        {rows.length === 0 && <p className={styles.empty}>{scores.empty[period]}</p>}
      </div>
    </>
  );
}

/** The top ten of a league, or of a season's round. Once the league is over, the title goes to its champion. */
function LeagueSlide({ slide }: { slide: SlideOf<'league'> }): ReactNode {
  const words = useMessages();
  const { scores, format, leagues, wall: text } = words;
  const { league, status, leaders, rows, matches, today, round } = slide;
  const progress = status === 'closing' ? text.closing : progressText(slide, today, words);

  return (
    <>
      {status === 'finished' ? (
        <SlideTitle kind={leagues.champions(leaders.length)} title={leaderNames(slide, words)}>
          <bdi className={styles.wonLeague}>{league.name}</bdi>
        </SlideTitle>
      ) : (
        <SlideTitle kind={league.season ? leagues.form.season : text.league} title={league.name}>
          <strong>{round ? roundName(round, words) : progress}</strong>
          {matches > 0 && text.players(matches)}
        </SlideTitle>
      )}
      <div className={styles.board}>
        <WallRanking
          label={leagues.standings}
          headers={{ ...scores.headers, value: scores.points }}
          rows={rows.map(({ rank, name, points }) => ({
            rank,
            name,
            value: format.number(points, 2),
          }))}
        />
        {rows.length === 0 && <p className={styles.empty}>{leagues.empty}</p>}
      </div>
    </>
  );
}

/** Each named board with its leader. The fewer they are, the larger they are set. */
function LeadersSlide({ slide: { boards } }: { slide: SlideOf<'leaders'> }): ReactNode {
  const words = useMessages();
  const { wall: text, leagues } = words;
  const size = boards.length <= 5 ? 'large' : boards.length <= 12 ? 'medium' : 'small';

  return (
    <>
      <SlideTitle kind={text.everyBoard} title={text.leaders}>
        <strong>{words.scores.periods[boards[0]?.period ?? 'all']}</strong>
      </SlideTitle>
      <ul className={leaderStyles.leaders} data-size={size} aria-label={text.leaders}>
        {boards.map(({ board, rows: [leader] }) => {
          const value = leader ? valueText(board.rule, leader.value, words) : '';
          return (
            <li key={board.id} style={colourOf(board)}>
              <bdi className={leaderStyles.board}>{boardName(board, words)}</bdi>
              {leader ? (
                <p style={lengthOf(`${leader.name} ${value}`)}>
                  <bdi translate="no">{leader.name}</bdi>
                  <b style={lengthOf(value)}>{value}</b>
                </p>
              ) : (
                <span className={leaderStyles.vacant}>{leagues.noLeader}</span>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

interface TitleProps {
  /** The line above the title. */
  readonly kind: string;
  readonly title: string;
  /** The line below the title. */
  readonly children: ReactNode;
}

function SlideTitle({ kind, title, children }: TitleProps): ReactNode {
  return (
    <div className={styles.title}>
      <p>{kind}</p>
      <h2 style={lengthOf(title)}>
        <bdi>{title}</bdi>
      </h2>
      <p>{children}</p>
    </div>
  );
}
