import { useMemo, type ReactNode } from 'react';
import { addressOf } from '../../../domain/scores/settings.ts';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import { IconButton, LinkButton } from '../../controls/Button.tsx';
import { Select } from '../../controls/Field.tsx';
import { HallNotice, NeedsServer } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card } from '../../controls/Layout.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { firstClickOnly } from '../../controls/presses.ts';
import { ToolLink } from '../../controls/Tool.tsx';
import { ADDRESSES, scoresAddress, scoresHome } from '../../routes.ts';
import { useIsShared, useMessages, useServices } from '../../services.ts';
import { DevicesCard, NewDeviceCard } from '../../sharing/DeviceCards.tsx';
import { GuestsCard } from '../../sharing/GuestsCard.tsx';
import { useChanges } from '../../useView.ts';
import { NameForm } from '../NameForm.tsx';
import { UndoBar } from '../UndoBar.tsx';
import { boardName } from '../wording.ts';
import BackupCard from './BackupCard.tsx';
import styles from './Settings.module.css';

/** All that concerns the whole hall. */
export default function SettingsPage({ hall }: { hall: HallView }): ReactNode {
  const { shell, leagues } = useMessages();
  const isShared = useIsShared();
  return (
    <NeedsServer>
      <PageHeading title={shell.titles.settings}>
        <ToolLink icon="back" href={scoresHome(hall)} label={leagues.toHall} />
      </PageHeading>
      <div className={styles.cards}>
        <HallCard hall={hall} />
        <BackupCard />
        {isShared && <GuestsCard hall={hall} />}
        {isShared && <DevicesCard />}
        {isShared && <NewDeviceCard address={hall.guestAddress} />}
        <OrderCard hall={hall} />
      </div>
      <UndoBar />
    </NeedsServer>
  );
}

function HallCard({ hall }: { hall: HallView }): ReactNode {
  const { scores, manage } = useMessages();
  const text = manage.hall;
  const { problem, send } = useChanges();
  const { platform } = useServices();
  // An empty hall, which has no id, takes this device's time zone with its first change.
  const shown = hall.id ? hall.timeZone : platform.timeZone;
  const zones = useMemo(() => {
    const names = new Set([shown, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
    return [...names].toSorted().map((zone) => [zone, zone.replaceAll('_', ' ')] as const);
  }, [shown]);

  return (
    <Card title={text.title}>
      <NameForm
        label={text.name}
        action={scores.save}
        saved={hall.name ?? ''}
        onSave={(name) => send({ kind: 'hall-settings', name })}
        onClear={() => send({ kind: 'hall-settings', name: null })}
      />
      <Select
        label={text.timeZone}
        value={shown}
        options={zones}
        onChange={(timeZone) => void send({ kind: 'hall-settings', timeZone })}
      />
      <p className="muted">{text.note}</p>
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}

function OrderCard({ hall: { boards } }: { hall: HallView }): ReactNode {
  const words = useMessages();
  const { scores, manage } = words;
  const { problem, send } = useChanges();

  return (
    <Card title={scores.boardList}>
      <LinkButton icon="plus" href={ADDRESSES.setup}>
        {manage.setup.more}
      </LinkButton>
      {problem && <HallNotice problem={problem} />}
      <ItemList label={scores.boardList}>
        {boards.map((board, at) => {
          const name = boardName(board, words);
          const moveTo = (place: number): void => {
            if (boards[place]) void send({ kind: 'move-board', board: board.id, place });
          };
          return (
            <Item
              key={board.id}
              title={<a href={scoresAddress(addressOf(board))}>{name}</a>}
              note={board.hidden && scores.hidden}
            >
              <IconButton
                icon="up"
                label={manage.hall.up(name)}
                aria-disabled={at === 0}
                onClick={firstClickOnly(() => moveTo(at - 1))}
              />
              <IconButton
                icon="down"
                label={manage.hall.down(name)}
                aria-disabled={at === boards.length - 1}
                onClick={firstClickOnly(() => moveTo(at + 1))}
              />
            </Item>
          );
        })}
      </ItemList>
    </Card>
  );
}
