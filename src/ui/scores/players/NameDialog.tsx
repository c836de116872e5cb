import { useState, type ReactNode } from 'react';
import type { Intent } from '../../../domain/scores/intents.ts';
import { readName } from '../../../domain/scores/names.ts';
import type { Profile } from '../../../domain/scores/views/players.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Form, Row } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { useChanges } from '../../useView.ts';
import { NameField, useNameLookup } from '../NameField.tsx';

interface Props {
  readonly player: Profile;
  readonly purpose: 'rename' | 'merge';
  readonly onClose: () => void;
}

/** Renames a player in the whole hall. A name that is another player's offers a merge instead. */
export function NameDialog({ player, purpose, onClose }: Props): ReactNode {
  const { scores, players: text } = useMessages();
  const { problem, send, dismiss } = useChanges();
  const isRename = purpose === 'rename';
  const [typed, setTyped] = useState(isRename ? player.name : '');
  const { holder, similar } = useNameLookup(typed);
  const likePlayer = useNameLookup(player.name).similar.filter((each) => each !== player.name);
  const other = holder?.id === player.id ? null : holder;
  const name = readName(typed);
  const note = isRename ? text.renameNote : text.chooseOther;

  async function save(intent: Intent): Promise<void> {
    if ((await send(intent))?.ok) onClose();
  }

  // Enter never merges, since the name may have become another player's while it was typed.
  function rename(): void {
    if (isRename && name.ok) {
      void save({ kind: 'rename-player', player: player.id, name: name.value });
    }
  }

  return (
    <Dialog
      title={isRename ? text.renameTitle(player.name) : text.mergeTitle(player.name)}
      onClose={onClose}
    >
      <Form onSubmit={rename}>
        <NameField
          label={isRename ? text.name : text.mergeWith}
          text={typed}
          similar={similar}
          showsProblem={isRename}
          onFocus={({ target }) => target.select()}
          onType={(changed) => {
            setTyped(changed);
            dismiss();
          }}
        />
        {!isRename && !other && (
          <Row>
            {likePlayer.map((each) => (
              <Button key={each} onClick={() => setTyped(each)}>
                <bdi translate="no">{each}</bdi>
              </Button>
            ))}
          </Row>
        )}
        <p className="muted" role="status">
          {other ? text.mergeNote(player.name, other.name) : note}
        </p>
        {problem && <HallNotice problem={problem} />}
        {isRename && (
          <Button type="submit" look={other ? 'plain' : 'primary'}>
            {scores.save}
          </Button>
        )}
        {other && (
          <Button
            look="primary"
            onClick={() => void save({ kind: 'merge-players', player: player.id, into: other.id })}
          >
            {text.mergeInto(other.name)}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
