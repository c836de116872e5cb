import type { ReactNode } from 'react';
import { QrCode } from '../controls/QrCode.tsx';
import { useMessages } from '../services.ts';
import styles from './WallInvite.module.css';

interface Props {
  readonly title: string;
  readonly address: string;
  /** The page that the code opens. The text leaves it out, to stay short enough to type. */
  readonly page?: string;
}

/** An address as a QR code and as text. It grows with the type size of its parent. */
export function WallInvite({ title, address, page = '' }: Props): ReactNode {
  const { wall: text } = useMessages();
  return (
    <div className={styles.invite}>
      <QrCode text={address + page} label={text.qrCode} />
      <p>
        <strong>{title}</strong>
        <span translate="no">{address}</span>
      </p>
    </div>
  );
}
