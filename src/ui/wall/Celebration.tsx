import type { ReactNode } from 'react';
import type { WallEvent } from '../../state/wall/watchSlides.ts';
import { useMessages } from '../services.ts';
import { Confetti } from '../controls/Confetti.tsx';
import { Icon } from '../controls/Icon.tsx';
import { leaderNames } from '../scores/leagues/wording.ts';
import { lengthOf } from '../controls/lengthOf.ts';
import { boardTitle, valueText } from '../scores/wording.ts';
import styles from './Celebration.module.css';

export function Celebration({ event }: { event: WallEvent }): ReactNode {
  const words = useMessages();
  const { wall: text, leagues } = words;

  if (event.kind === 'champion') {
    const { league, leaders } = event.slide;
    return (
      <Announcement
        key={league.id}
        isCrowning
        heading={leagues.champions(leaders.length)}
        name={leaderNames(event.slide, words)}
        value={leagues.points(leaders[0]?.points ?? 0)}
        where={league.name}
      />
    );
  }
  const { slide, leader, beaten } = event;
  const { rule } = slide.board;
  return (
    <Announcement
      key={leader.value}
      heading={text.records[slide.period]}
      name={leader.name}
      value={valueText(rule, leader.value, words)}
      where={boardTitle(slide.board, words)}
      note={beaten && text.beaten(valueText(rule, beaten.value, words))}
    />
  );
}

interface AnnouncementProps extends Readonly<
  Record<'heading' | 'name' | 'value' | 'where', string>
> {
  readonly isCrowning?: boolean;
  readonly note?: string | undefined;
}

function Announcement({
  heading,
  name,
  value,
  where,
  note,
  isCrowning,
}: AnnouncementProps): ReactNode {
  return (
    <div className={styles.celebration} role="alert" data-crowning={isCrowning}>
      <Confetti />
      <div className={styles.card}>
        {isCrowning && <Icon name="trophy" />}
        <h2>{heading}</h2>
        <bdi translate="no" className={styles.name} style={lengthOf(name)}>
          {name}
        </bdi>
        <b style={lengthOf(value)}>{value}</b>
        <p>
          <bdi>{where}</bdi>
        </p>
        {note && <p>{note}</p>}
      </div>
    </div>
  );
}
