import { useEffect, useState, type ReactNode } from 'react';
import type { HallView } from '../../domain/scores/views/boards.ts';
import type { Answer } from '../../protocol/messages.ts';
import { createUpsetsStore } from '../../state/leagues/upsets.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { ItemList } from '../controls/ItemList.tsx';
import { Card, Pair, Row } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { firstClickOnly } from '../controls/presses.ts';
import { ScoreItem } from '../scores/ScoreItem.tsx';
import { scoreParts } from '../scores/wording.ts';
import { useMessages, useServices } from '../services.ts';
import { useChanges, useView } from '../useView.ts';
import styles from './WaitingList.module.css';

const AT_A_TIME = 20;

type Waiting = Answer<'waiting'>;

const idsOf = (scores: Waiting): string[] => scores.map(({ id }) => id);

/** Guests' scores for every board, oldest first, so that a new one never slides under a finger. */
export function WaitingList({ hall }: { hall: HallView }): ReactNode {
  const { shell, scores, sharing } = useMessages();
  const text = sharing.waiting;
  const waiting = useView({ view: 'waiting' }).value ?? [];
  const { problem, send } = useChanges();
  const { allows } = useServices().feature(createUpsetsStore).getState();
  const [shown, setShown] = useState(AT_A_TIME);
  const [declined, setDeclined] = useState<string[]>([]);
  /** The scores that Accept all was last pressed for, if the hall refused some of them. */
  const [tried, setTried] = useState<string[]>([]);
  const refused = waiting.filter(({ id }) => tried.includes(id)).length;

  /** A score of an earlier day can alter the finalists, just as importing it for that day would. */
  async function mayAccept(chosen: Waiting): Promise<boolean> {
    const sheets = hall.boards.flatMap(({ id }) => {
      const late = chosen.filter(
        ({ intent, day }) => day < hall.today && intent.kind === 'score' && intent.board === id,
      );
      if (late.length === 0) return [];
      const names = late.map(({ intent }) => intent.name);
      const values = late.map(({ intent }) => intent.value);
      return { board: id, names, values, days: late.map(({ day }) => day) };
    });
    return allows({ kind: 'import', add: true, clear: false, day: null, sheets });
  }

  async function accept(score: Waiting[number]): Promise<void> {
    if (await mayAccept([score])) await send({ type: 'accept', id: score.id });
  }

  async function acceptAll(ids: string[]): Promise<void> {
    setTried([]);
    if (!(await mayAccept(waiting))) return;
    const reply = await send({ type: 'accept-all', ids });
    if (reply?.ok && reply.value.refused > 0) setTried(ids);
  }

  async function decline(ids: string[]): Promise<void> {
    if ((await send({ type: 'decline-all', ids }))?.ok) setDeclined(ids);
  }

  async function putBack(): Promise<void> {
    if ((await send({ type: 'reconsider', ids: declined }))?.ok) setDeclined([]);
  }

  const afterDeclining = (
    <>
      <Button icon="undo" onClick={firstClickOnly(() => void putBack())}>
        {text.putBack}
      </Button>
      <Button look="quiet" onClick={firstClickOnly(() => setDeclined([]))}>
        {scores.dismiss}
      </Button>
    </>
  );

  return (
    <>
      {waiting.length > 0 && (
        <Card title={text.title(waiting.length)}>
          <Pair>
            <Button onClick={firstClickOnly(() => void decline(idsOf(waiting)))}>
              {text.declineAll}
            </Button>
            <Button onClick={firstClickOnly(() => void acceptAll(idsOf(waiting)))}>
              {text.acceptAll}
            </Button>
          </Pair>
          {problem && <HallNotice problem={problem} />}
          {refused > 0 && <Notice tone="info">{text.refused(refused)}</Notice>}
          <ItemList label={text.title(waiting.length)}>
            {waiting.slice(0, shown).map((score) => (
              <WaitingScore
                key={score.id}
                hall={hall}
                score={score}
                fromItsPhone={waiting.filter(({ device }) => device === score.device)}
                onAccept={() => void accept(score)}
                onDecline={(chosen) => void decline(idsOf(chosen))}
              />
            ))}
          </ItemList>
          {waiting.length > shown && (
            <Button onClick={() => setShown(shown + AT_A_TIME)}>{shell.showMore}</Button>
          )}
        </Card>
      )}
      {problem && waiting.length === 0 && <HallNotice problem={problem} />}
      {declined.length > 0 && (
        <Notice tone="info" actions={afterDeclining}>
          {text.declined(declined.length)}
        </Notice>
      )}
    </>
  );
}

interface ScoreProps {
  readonly hall: HallView;
  readonly score: Waiting[number];
  readonly fromItsPhone: Waiting;
  readonly onAccept: () => void;
  readonly onDecline: (scores: Waiting) => void;
}

function WaitingScore({ hall, score, fromItsPhone, onAccept, onDecline }: ScoreProps): ReactNode {
  const words = useMessages();
  const text = words.sharing.waiting;
  const { intent, day, hasPhoto, isRecord, isNewName, names } = score;
  const marks = [
    day !== hall.today && text.typedOn(words.format.day(day)),
    isRecord && text.record,
    isNewName && text.newName,
    names > 1 && text.names(names),
  ];

  return (
    <ScoreItem intent={intent} hall={hall} mark={marks.filter(Boolean).join(' · ')}>
      {hasPhoto && <WaitingPhoto hall={hall} score={score} />}
      {fromItsPhone.length > 1 && fromItsPhone[0] === score && (
        <Button onClick={firstClickOnly(() => onDecline(fromItsPhone))}>
          {text.declinePhone(fromItsPhone.length)}
        </Button>
      )}
      <Row>
        <IconButton
          icon="close"
          label={text.decline(intent.name)}
          onClick={firstClickOnly(() => onDecline([score]))}
        />
        <Button
          look="primary"
          icon="check"
          aria-label={text.accept(intent.name)}
          title={text.accept(intent.name)}
          onClick={firstClickOnly(onAccept)}
        />
      </Row>
    </ScoreItem>
  );
}

/** A waiting score's photo: small in the list, and large on a tap. */
function WaitingPhoto({ hall, score }: Pick<ScoreProps, 'hall' | 'score'>): ReactNode {
  const words = useMessages();
  const label = words.sharing.waiting.photo(score.intent.name);
  const claim = scoreParts(score.intent, hall, words).join(' · ');
  const source = usePhotoAddress(score.id);
  const [isLarge, setLarge] = useState(false);

  // The button has its size before the photo has come, so that Accept does not move under a finger.
  return (
    <>
      <button
        type="button"
        className={styles.small}
        aria-label={label}
        onClick={() => setLarge(true)}
      >
        {source && <img src={source} alt="" />}
      </button>
      {isLarge && (
        <Dialog title={claim} onClose={() => setLarge(false)}>
          <img className={styles.large} src={source} alt={label} />
        </Dialog>
      )}
    </>
  );
}

/** A photo that could not be fetched is asked for again when an outage ends. */
function usePhotoAddress(id: string): string | undefined {
  const { hall } = useServices();
  const isOnline = !useView({ view: 'hall' }).problem;
  const [address, setAddress] = useState<string>();

  useEffect(() => {
    if (!isOnline || address) return undefined;
    let isWanted = true;
    void hall
      .photo(id)
      .then((read) => isWanted && read.ok && setAddress(URL.createObjectURL(read.value)));
    return () => void (isWanted = false);
  }, [hall, id, isOnline, address]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ''), [address]);
  return address;
}
