import type { ReactNode } from 'react';
import type { Messages } from '../../i18n/messages.ts';
import type { WallEvent } from '../../state/wall/watchSlides.ts';
import { useMessages } from '../services.ts';
import { Confetti } from '../controls/Confetti.tsx';
import { Icon } from '../controls/Icon.tsx';
import { leaderNames } from '../scores/leagues/wording.ts';
import { lengthOf } from '../controls/lengthOf.ts';
import { boardTitle, valueText } from '../scores/wording.ts';
import styles from './Celebration.module.css';

export function Celebration({ event }: { event: WallEvent }): ReactNode {
  const { heading, name, value, where, note } = announcementOf(event, useMessages());
  const isCrowning = event.kind === 'champion';
  return (
    // The key plays the entrance again when one event follows another.
    <div
      key={isCrowning ? where : value}
      className={styles.celebration}
      role="alert"
      data-crowning={isCrowning || undefined}
    >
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

type Announcement = Record<'heading' | 'name' | 'value' | 'where', string> & { note?: string };

function announcementOf(event: WallEvent, words: Messages): Announcement {
  const { wall: text, leagues } = words;
  if (event.kind === 'champion') {
    const { league, leaders } = event.slide;
    return {
      heading: leagues.champions(leaders.length),
      name: leaderNames(event.slide, words),
      value: leagues.points(leaders[0]?.points ?? 0),
      where: league.name,
    };
  }
  const { slide, leader, beaten } = event;
  const { rule } = slide.board;
  return {
    heading: text.records[slide.period],
    name: leader.name,
    value: valueText(rule, leader.value, words),
    where: boardTitle(slide.board, words),
    note: beaten && text.beaten(valueText(rule, beaten.value, words)),
  };
}
