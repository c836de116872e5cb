import type { ReactNode } from 'react';
import { QrCode } from '../controls/QrCode.tsx';
import { useMessages } from '../services.ts';
import styles from './WallInvite.module.css';

interface Props {
  readonly title: string;
  readonly address: string;
  readonly note?: string | null;
}

/** An address as a QR code and as text. It grows with the type size of its parent. */
export function WallInvite({ title, address, note }: Props): ReactNode {
  const { sharing: text } = useMessages();
  return (
    <div className={styles.invite}>
      <QrCode text={address} label={text.qrCode} />
      <p>
        <strong>{title}</strong>
        <span translate="no">{address}</span>
        {note && <b translate="no">{note}</b>}
      </p>
    </div>
  );
}
