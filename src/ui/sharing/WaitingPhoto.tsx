import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import styles from './WaitingPhoto.module.css';

/** A waiting score's photo: small in the list, and large on a tap. `caption` says what the score claims. */
export function WaitingPhoto({
  id,
  name,
  caption,
}: {
  id: string;
  name: string;
  caption: string;
}): ReactNode {
  const label = useMessages().sharing.waiting.photo(name);
  const source = usePhotoAddress(id);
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
        <Dialog title={caption} onClose={() => setLarge(false)}>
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
