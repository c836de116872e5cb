import { useState, type ReactNode } from 'react';
import { MAX_RACERS } from '../../../domain/race/race.ts';
import { isUnderWay, type Racer } from '../../../domain/race/standings.ts';
import { EVERY_BOARD } from '../../../domain/scores/boardIds.ts';
import type { RaceSummary, RaceView } from '../../../protocol/race.ts';
import { Button } from '../../controls/Button.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card, Stack } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { Disabled, firstClickOnly } from '../../controls/presses.ts';
import { AddressCode } from '../../controls/QrCode.tsx';
import { RemoveButton } from '../../controls/Ranking.tsx';
import { ToolLink } from '../../controls/Tool.tsx';
import { ADDRESSES, wallAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { useKeepAwake } from '../../useKeepAwake.ts';
import { useChanges, useView } from '../../useView.ts';
import { kindOf } from '../kindOf.ts';
import { Standings } from '../Standings.tsx';
import { HardestWords, SavedReport } from './LessonReports.tsx';
import { NameRequests } from './NameRequests.tsx';
import { RaceControls } from './RaceControls.tsx';
import styles from './RaceDesk.module.css';
import { WordChoice } from './WordChoice.tsx';

/** The attendant's page. The race lives on the server, and goes on when this page is closed. */
export function RaceDesk({
  address,
  isOffline,
}: {
  address: string;
  isOffline: boolean;
}): ReactNode {
  const { race: text, scores } = useMessages();
  const race = useView({ view: 'race', limit: MAX_RACERS }).value;
  useKeepAwake(Boolean(race));

  return (
    <Stack>
      <PageHeading title={text[race ? kindOf(race) : 'timed'].title}>
        <ToolLink
          icon="screen"
          href={wallAddress(EVERY_BOARD)}
          target="_blank"
          label={scores.openWall}
        />
      </PageHeading>
      {isOffline && <Notice tone="bad">{text.offline}</Notice>}
      <Disabled value={isOffline}>
        {race === undefined && !isOffline && <Loading />}
        {race === null && (
          <div className={styles.first}>
            <Stack>
              <WordChoice race={null} />
              <SavedReport />
            </Stack>
          </div>
        )}
        {race && <OpenRace race={race} address={address + ADDRESSES.race} />}
      </Disabled>
    </Stack>
  );
}

function OpenRace({ race, address }: { race: RaceView; address: string }): ReactNode {
  const { race: text } = useMessages();
  const desk = useView({ view: 'race-desk' }).value;
  const { problem, send } = useChanges();
  const { id, phase } = race;
  const [justRemoved, setJustRemoved] = useState('');
  const onRemove = phase === 'final' && race.isLesson ? undefined : remove;
  const putBack = (name: string): void => void send({ type: 'put-racer-back', race: id, name });

  function remove(name: string): void {
    setJustRemoved(name);
    void send({ type: 'remove-racer', race: id, name });
  }

  return (
    <div className={styles.desk}>
      <Stack>
        <RaceControls race={race} missing={desk?.missing ?? []} />
        {desk?.lacksBoard && <Notice tone="bad">{text.results.lacksBoard}</Notice>}
        {desk && <NameRequests race={id} requests={desk.asks} />}
        {phase === 'lobby' && (
          <Card title={text.scanToJoin}>
            <AddressCode address={address} />
          </Card>
        )}
        {!isUnderWay(phase) && <WordChoice key={id} race={race} />}
      </Stack>
      <Stack>
        <Card title={text[kindOf(race)].people(race.players)}>
          {race.isLesson ? (
            <Pupils race={race} pupils={desk?.pupils ?? []} onRemove={onRemove} />
          ) : (
            <Standings race={race} onRemove={onRemove} />
          )}
          {race.players === 0 && <p className="muted">{text.nobodyYet}</p>}
        </Card>
        {desk && (
          <>
            <OtherSeats title={text.removed} names={desk.removed} onPutBack={putBack} />
            <OtherSeats title={text.absent} names={desk.absent} />
            <OtherSeats title={text.inNextRace} names={desk.late} onRemove={remove} />
            {desk.hardest.length > 0 && (
              <Card title={text.report.hardest}>
                <HardestWords race={id} hardest={desk.hardest} />
              </Card>
            )}
          </>
        )}
        <SavedReport />
        <div className={styles.latest}>
          {problem && <HallNotice problem={problem} />}
          {desk?.removed.includes(justRemoved) && (
            <Notice
              tone="info"
              actions={<Button onClick={() => putBack(justRemoved)}>{text.undo}</Button>}
            >
              {text.wasRemoved(justRemoved)}
            </Notice>
          )}
        </div>
      </Stack>
    </div>
  );
}

interface OtherSeatsProps {
  readonly title: string;
  readonly names: readonly string[];
  readonly onRemove?: (name: string) => void;
  readonly onPutBack?: (name: string) => void;
}

/** A list of people who have a seat and are not in the race. It is not shown while it is empty. */
function OtherSeats({ title, names, onRemove, onPutBack }: OtherSeatsProps): ReactNode {
  const { putBack } = useMessages().race;
  if (names.length === 0) return null;
  return (
    <Card title={title}>
      <ItemList label={title}>
        {names.map((name) => (
          <Item key={name} title={<bdi translate="no">{name}</bdi>}>
            {onRemove && <RemoveButton name={name} onRemove={onRemove} />}
            {onPutBack && (
              <Button
                aria-label={`${putBack}: ${name}`}
                onClick={firstClickOnly(() => onPutBack(name))}
              >
                {putBack}
              </Button>
            )}
          </Item>
        ))}
      </ItemList>
    </Card>
  );
}

interface PupilsProps {
  readonly race: RaceSummary;
  readonly pupils: readonly Racer[];
  readonly onRemove: ((name: string) => void) | undefined;
}

/** How far each pupil has come. Only the teacher sees this. */
function Pupils({ race, pupils, onRemove }: PupilsProps): ReactNode {
  const { race: text } = useMessages();

  function noteOn({ life: { words }, isAway }: Racer): ReactNode {
    if (words >= race.length) return <strong>{text.finished}</strong>;
    const progress = race.phase !== 'lobby' && text.foundOf(words, race.length);
    return [progress, isAway && race.phase !== 'final' && text.away].filter(Boolean).join(' · ');
  }

  return (
    <ItemList label={text.pupils}>
      {pupils.map((pupil) => (
        <Item key={pupil.name} title={<bdi translate="no">{pupil.name}</bdi>} note={noteOn(pupil)}>
          {onRemove && <RemoveButton name={pupil.name} onRemove={onRemove} />}
        </Item>
      ))}
    </ItemList>
  );
}
