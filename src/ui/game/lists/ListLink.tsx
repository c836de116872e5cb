import { useState, type ReactNode } from 'react';
import { encodeList } from '../../../domain/game/links.ts';
import type { OwnList } from '../../../domain/game/ownLists.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { fitsQrCode, QrCode } from '../../controls/QrCode.tsx';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { ADDRESSES, fullLink } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { ownListName } from '../listName.ts';
import styles from './OwnWords.module.css';

export function ListLink({ list }: { list: OwnList }): ReactNode {
  const { ownWords: text } = useMessages();
  const [isProjected, setIsProjected] = useState(false);
  const hash = ADDRESSES.words + encodeList(list);
  const link = fullLink(hash);

  return (
    <>
      <ShareLink label={text.link} hash={hash} />
      {fitsQrCode(link) ? (
        <Button icon="screen" onClick={() => setIsProjected(true)}>
          {text.showCode}
        </Button>
      ) : (
        <p className="muted">{text.noCode}</p>
      )}
      {isProjected && (
        <Dialog title={ownListName(list)} onClose={() => setIsProjected(false)}>
          <div className={styles.projected}>
            <QrCode text={link} label={text.code} />
          </div>
        </Dialog>
      )}
    </>
  );
}
