import { useState, type ReactNode } from 'react';
import { addressOf } from '../../../domain/scores/settings.ts';
import type { PlaceOnBoard, Profile } from '../../../domain/scores/views/players.ts';
import { IconButton } from '../../controls/Button.tsx';
import { Card } from '../../controls/Layout.tsx';
import { RankBadge } from '../../controls/Ranking.tsx';
import { scoresAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { boardName, colourOf, valueText } from '../wording.ts';
import styles from './Players.module.css';
import { ValueDialog } from './ValueDialog.tsx';

export function Places({
  player,
  canSetTotals,
}: {
  player: Profile;
  canSetTotals: boolean;
}): ReactNode {
  const words = useMessages();
  const text = words.players;
  const [setting, setSetting] = useState<PlaceOnBoard>();

  return (
    <Card title={text.places}>
      <table className={`always-dark ${styles.places}`} aria-label={text.places}>
        <thead>
          <tr>
            <th>{words.scores.history.board}</th>
            <th>{words.scores.headers.rank}</th>
            <th>{words.scores.headers.score}</th>
            <th>{text.nextPlace}</th>
          </tr>
        </thead>
        <tbody>
          {player.places.map((place) => {
            const { board, rank, value, next } = place;
            return (
              <tr key={board.id} style={colourOf(board)}>
                <td>
                  <a href={scoresAddress(addressOf(board))}>
                    <bdi>{boardName(board, words)}</bdi>
                  </a>
                </td>
                <td>
                  <RankBadge rank={rank} />
                </td>
                <td>{valueText(board.rule, value, words)}</td>
                <td>
                  <span>
                    {next
                      ? text.toBeat(valueText(board.rule, next.value, words), next.rank)
                      : text.leads}
                  </span>
                  {canSetTotals && board.rule === 'total' && (
                    <IconButton
                      icon="edit"
                      label={text.setTotalOn(boardName(board, words))}
                      onClick={() => setSetting(place)}
                    />
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {player.places.length === 0 && <p className="muted">{text.noPlaces}</p>}
      {setting && (
        <ValueDialog
          title={text.setTotalOn(boardName(setting.board, words))}
          note={text.setTotalNote}
          rule="total"
          was={setting.value}
          intentFor={(value) => ({
            kind: 'set-total',
            board: setting.board.id,
            player: player.id,
            was: setting.value,
            value,
          })}
          onClose={() => setSetting(undefined)}
        />
      )}
    </Card>
  );
}
