import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { useMessages } from '../services.ts';
import styles from './QrCode.module.css';

/** What the largest code holds at the lowest level of error correction. */
const MAX_BYTES = 2953;

export function fitsQrCode(text: string): boolean {
  return new TextEncoder().encode(text).length <= MAX_BYTES;
}

/** As wide as its parent, and black on white in every theme, since scanners expect that. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: 4 });
    const squares = code.data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size: code.size, path: squares.join('') };
  }, [text]);

  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      width="100%"
      shapeRendering="crispEdges"
      style={{ display: 'block', borderRadius: '3%', forcedColorAdjust: 'none' }}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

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
