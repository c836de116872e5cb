import type { ReactNode } from 'react';
import { addressOf, byMachinesFirst, visibleBoards } from '../../domain/scores/settings.ts';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { AddressCode } from '../controls/QrCode.tsx';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ADDRESSES, scoresAddress } from '../routes.ts';
import { useIsShared, useMessages, useServices } from '../services.ts';
import { PageHeading } from '../controls/PageHeading.tsx';
import { ToolLink } from '../controls/Tool.tsx';
import { boardTitle, colourOf } from '../scores/wording.ts';
import styles from './MachineCards.module.css';

/** A card to tape to each machine. Its code opens that board's form. */
export default function MachineCards({ hall }: { hall: HallView }): ReactNode {
  const words = useMessages();
  const { sharing } = words;
  const { print } = useServices().platform.page;
  const isShared = useIsShared();

  return (
    <>
      <div className={styles.notPrinted}>
        <PageHeading title={sharing.cards.title}>
          <ToolLink icon="back" href={ADDRESSES.hall} label={words.leagues.toHall} />
          <Button look="primary" icon="print" disabled={!isShared} onClick={print}>
            {sharing.cards.print}
          </Button>
        </PageHeading>
      </div>
      {isShared ? (
        <ul className={styles.cards}>
          {visibleBoards(hall)
            .toSorted(byMachinesFirst)
            .map((board) => (
              <li key={board.id} style={colourOf(board)}>
                <p translate="no">{hall.name ?? 'Arcade Night'}</p>
                <h2>
                  <bdi>{boardTitle(board, words)}</bdi>
                </h2>
                <p>{sharing.cards.invitation}</p>
                <AddressCode address={hall.guestAddress + scoresAddress(addressOf(board))} />
                {hall.note && <strong translate="no">{hall.note}</strong>}
              </li>
            ))}
        </ul>
      ) : (
        <Notice tone="info">{sharing.needsServer}</Notice>
      )}
    </>
  );
}
