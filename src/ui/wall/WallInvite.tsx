import type { ReactNode } from 'react';
import { QrCode } from '../controls/QrCode.tsx';
import { useMessages } from '../services.ts';
import styles from './WallInvite.module.css';

/** An address as a QR code and as text. It grows with the type size of its parent. */
export function WallInvite({ title, address }: { title: string; address: string }): ReactNode {
  const { wall: text } = useMessages('wall');
  return (
    <div className={styles.invite}>
      <QrCode text={address} label={text.qrCode} />
      <p>
        <strong>{title}</strong>
        <span translate="no">{address}</span>
      </p>
    </div>
  );
}
