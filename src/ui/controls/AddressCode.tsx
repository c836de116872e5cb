import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';
import styles from './AddressCode.module.css';
import { QrCode } from './QrCode.tsx';

/** An address as a QR code, and in text for whoever cannot scan it. */
export function AddressCode({ address }: { address: string }): ReactNode {
  const { sharing: text } = useMessages();
  return (
    <div className={styles.code}>
      <QrCode text={address} label={text.qrCode} />
      <p translate="no">{address}</p>
    </div>
  );
}
