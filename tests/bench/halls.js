import { writeBackup } from '../../dist/package/domain/backup.js';

/** A ledger of single scores on the all-time board, spread evenly over its players. */
export function ledgerOf(entries, players) {
  const at = Date.now() - 86_400_000;
  return Array.from({ length: entries }, (_, index) => ({
    id: crypto.randomUUID(),
    at,
    day: Math.floor(at / 86_400_000),
    device: 'desk',
    kind: 'score',
    board: 'all-time',
    player: `p${index % players}`,
    name: `Guest ${index % players}`,
    value: (index * 7919) % 1000,
  }));
}

export function backupOf(entries, players) {
  return writeBackup({ madeAt: Date.now(), entries: ledgerOf(entries, players), parts: undefined });
}
