import type { ReactNode } from 'react';
import { MOST_RACERS } from '../../../domain/race/race.ts';
import type { RaceView } from '../../../protocol/race.ts';
import { AddressCode } from '../../controls/AddressCode.tsx';
import { LinkButton } from '../../controls/Button.tsx';
import { Disabled } from '../../controls/disabled.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card, Stack } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { PageHeading, WideOnly } from '../../controls/PageHeading.tsx';
import { RemoveButton } from '../../controls/RemoveButton.tsx';
import { ADDRESSES, wallAddress } from '../../routes.ts';
import { EVERY_BOARD } from '../../../domain/scores/boardIds.ts';
import { useMessages } from '../../services.ts';
import { useChanges } from '../../useChanges.ts';
import { useView } from '../../useView.ts';
import { Standings } from '../Standings.tsx';
import { HardestWords, Pupils } from './Lesson.tsx';
import { NameRequests } from './NameRequests.tsx';
import { NewRace } from './NewRace.tsx';
import { RaceControls } from './RaceControls.tsx';
import styles from './RaceDesk.module.css';

/** The attendant's page. The race lives on the server, and goes on when this page is closed. */
export default function RaceDesk({
  address,
  isOffline,
}: {
  address: string;
  isOffline: boolean;
}): ReactNode {
  const { race: text } = useMessages('race');
  const { openWall } = useMessages('scores').scores;
  const race = useView({ view: 'race', limit: MOST_RACERS }).value;

  return (
    <Stack>
      <PageHeading title={text.title}>
        <LinkButton icon="screen" href={wallAddress(EVERY_BOARD)} target="_blank" title={openWall}>
          <WideOnly>{openWall}</WideOnly>
        </LinkButton>
      </PageHeading>
      {isOffline && <Notice tone="bad">{text.outOfTouch}</Notice>}
      <Disabled value={isOffline}>
        {race === undefined && !isOffline && <Loading />}
        {race === null && (
          <div className={styles.first}>
            <NewRace isFirst />
          </div>
        )}
        {race && <OpenRace race={race} address={address + ADDRESSES.race} />}
      </Disabled>
    </Stack>
  );
}

function OpenRace({ race, address }: { race: RaceView; address: string }): ReactNode {
  const { race: text } = useMessages('race');
  const desk = useView({ view: 'race-desk' }).value;
  const { problem, send } = useChanges();
  const remove = (name: string): void => void send({ type: 'remove-racer', race: race.id, name });
  const isOver = race.phase === 'final';

  return (
    <div className={styles.desk}>
      <Stack>
        <RaceControls race={race} />
        {desk && <NameRequests race={race.id} asks={desk.asks} />}
        {isOver && <NewRace key={race.id} />}
        {race.phase === 'lobby' && (
          <Card title={text.scanToJoin}>
            <AddressCode address={address} />
          </Card>
        )}
      </Stack>
      <Stack>
        <Card title={text.players(race.players)}>
          {problem && <HallNotice problem={problem} />}
          {race.isLesson ? (
            <Pupils race={race} pupils={desk?.pupils ?? []} onRemove={remove} />
          ) : (
            <Standings race={race} onRemove={isOver ? undefined : remove} />
          )}
          {race.players === 0 && <p className="muted">{text.nobodyYet}</p>}
        </Card>
        {desk && desk.late.length > 0 && (
          <Card title={text.inNextRace}>
            <ItemList label={text.inNextRace}>
              {desk.late.map((name) => (
                <Item key={name} title={<bdi translate="no">{name}</bdi>}>
                  <RemoveButton name={name} onRemove={remove} />
                </Item>
              ))}
            </ItemList>
          </Card>
        )}
        {race.isLesson && race.phase !== 'lobby' && <HardestWords words={desk?.hardest ?? []} />}
      </Stack>
    </div>
  );
}
