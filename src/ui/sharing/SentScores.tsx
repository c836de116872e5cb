import type { ReactNode } from 'react';
import { findBoard, type HallSettings } from '../../domain/scores/settings.ts';
import { beats } from '../../domain/scores/rules.ts';
import type { Answer } from '../../protocol/messages.ts';
import { ItemList } from '../controls/ItemList.tsx';
import { tipText } from '../scores/leagues/wording.ts';
import { ScoreItem } from '../scores/ScoreItem.tsx';
import { valueText } from '../scores/wording.ts';
import { useMessages } from '../services.ts';
import { useView } from '../useView.ts';
import styles from './SentScores.module.css';

type Sent = Answer<'sent'>[number];

/** What became of a guest's own scores, newest first. The list scrolls, so that it never crowds out the ranking. */
export function SentScores({ hall }: { hall: HallSettings }): ReactNode {
  const text = useMessages().sharing.sent;
  const sent = useView({ view: 'sent' }).value ?? [];
  const latestAccepted = sent.find(({ result }) => result);
  if (sent.length === 0) return null;

  return (
    <div
      className={styles.sent}
      role="status"
      aria-atomic={false}
      aria-label={text.title}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard needs it to scroll the list
      tabIndex={0}
    >
      <ItemList label={text.title}>
        {sent.map((score) => (
          <SentScore
            key={score.id}
            hall={hall}
            score={score}
            looksAhead={score === latestAccepted}
          />
        ))}
      </ItemList>
    </div>
  );
}

/** With `looksAhead` it also says what to beat next and where the player stands in the board's leagues. */
function SentScore({
  hall,
  score,
  looksAhead,
}: {
  hall: HallSettings;
  score: Sent;
  looksAhead: boolean;
}): ReactNode {
  const words = useMessages();
  const text = words.sharing.sent;
  const { intent, status, result } = score;
  const profile = useView(
    looksAhead && result ? { view: 'profile', player: result.player } : undefined,
  ).value;
  const board = result && findBoard(hall, result.board);
  const answer = [text[status]];

  if (board) {
    const { was, climb } = result;
    const show = (value: number): string => valueText(board.rule, value, words);
    const next = profile?.places.find((place) => place.board.id === board.id)?.next;
    if (climb) {
      answer.push(climb.from ? text.climbed(climb.from, climb.to) : text.entered(climb.to));
    } else if (was !== undefined && board.rule !== 'total') {
      answer.push(beats(board.rule, intent.value, was) ? text.newBest : text.bestStands(show(was)));
    }
    const leagues = profile?.leagues.filter(({ boards }) => boards.includes(board.id)) ?? [];
    // In a league it is the league's own scores that are to be beaten.
    if (next && leagues.length === 0) answer.push(text.toBeat(show(next.value)));
    for (const { id, name, rank, points } of leagues) {
      const tip = profile?.advice.find(({ league }) => league === id)?.tips[0];
      answer.push(text.inLeague(name, points, rank), ...(tip ? [tipText(tip, words)] : []));
    }
  }
  return <ScoreItem intent={intent} hall={hall} mark={answer.join(' · ')} />;
}
