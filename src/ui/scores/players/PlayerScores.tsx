import { useState, type ReactNode } from 'react';
import type { Intent } from '../../../domain/scores/intents.ts';
import { readName } from '../../../domain/scores/names.ts';
import type { PlayerScore, Profile } from '../../../domain/scores/views/players.ts';
import { IconButton } from '../../controls/Button.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';
import { NameField, useNameLookup } from '../NameField.tsx';
import { NewerOlder } from '../Pager.tsx';
import { ReverseButton } from '../ReverseButton.tsx';
import { usePageSend } from '../UndoBar.tsx';
import { boardName, valueText } from '../wording.ts';
import { ValueDialog } from './ValueDialog.tsx';

export function PlayerScores({
  player,
  canAmend,
}: {
  player: Profile;
  canAmend: boolean;
}): ReactNode {
  const words = useMessages();
  const text = words.players;
  const send = usePageSend();
  const [starts, setStarts] = useState<readonly number[]>([]);
  const { value, latest: page } = useView({
    view: 'player-scores',
    player: player.id,
    before: starts.at(-1),
  });
  const [correcting, setCorrecting] = useState<PlayerScore>();

  // A player whose only score was given to someone else has nothing to list.
  if (starts.length === 0 && page?.scores.length === 0) return null;
  return (
    <Card title={text.scores}>
      {!page && <Loading />}
      <ItemList label={text.scores}>
        {page?.scores.map((score) => {
          const { entry, index, board, day, stands } = score;
          const shown = valueText(score.isTime ? 'fastest' : 'best', score.value, words);
          return (
            <Item
              key={`${entry} ${index}`}
              title={stands ? <b>{shown}</b> : <s>{shown}</s>}
              note={
                <>
                  <bdi>{boardName(board, words)}</bdi> ·{' '}
                  {day === null ? text[score.isTotal ? 'total' : 'noDay'] : words.format.day(day)}
                  {stands && score.isSuperseded && ` · ${words.scores.history.superseded}`}
                  {!stands && <strong> · {text.takenBack}</strong>}
                </>
              }
            >
              {canAmend && stands && (
                <IconButton
                  icon="edit"
                  label={text.correct(shown)}
                  onClick={() => setCorrecting(score)}
                />
              )}
              {canAmend && (
                <ReverseButton
                  stands={stands}
                  label={(action) => `${action} ${shown}`}
                  onReverse={(kind) => void send({ kind, entry, index })}
                />
              )}
            </Item>
          );
        })}
      </ItemList>
      <NewerOlder starts={starts} next={value?.next} onTurn={setStarts} />
      {correcting && (
        <CorrectDialog
          score={correcting}
          owner={player.name}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </Card>
  );
}

function CorrectDialog({
  score,
  owner,
  onClose,
}: {
  score: PlayerScore;
  owner: string;
  onClose: () => void;
}): ReactNode {
  const words = useMessages();
  const text = words.players;
  const [typed, setTyped] = useState<string>();
  const { holder, similar } = useNameLookup(typed ?? '');
  const { entry, index, board, value: was } = score;

  function intentFor(value: number): Intent | undefined {
    const correction = { kind: 'correct', entry, index, was, value } as const;
    if (typed === undefined) return correction;
    const name = readName(typed);
    return name.ok ? { ...correction, name: name.value } : undefined;
  }

  return (
    <ValueDialog
      title={text.correctTitle(boardName(board, words))}
      note={
        !holder && similar.length > 0
          ? words.scores.similar(similar.slice(0, 3).join(', '))
          : text[score.isSuperseded ? 'supersededNote' : 'correctNote']
      }
      rule={board.rule}
      was={was}
      intentFor={intentFor}
      onClose={onClose}
    >
      <NameField
        label={words.scores.player}
        text={typed ?? owner}
        similar={similar}
        onType={setTyped}
      />
    </ValueDialog>
  );
}
