import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createPhotoStore } from '../../state/sharing/photo.ts';
import { IconButton } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';

const TONES = {
  chosen: 'good',
  sending: 'info',
  unreadable: 'bad',
  'left-behind': 'info',
} as const;

export function PhotoButton(): ReactNode {
  const { photo: text } = useMessages().scores;
  const { choose } = useServices().feature(createPhotoStore).getState();
  return (
    <FileButton
      label={text.label}
      icon="camera"
      accept="image/*"
      onPick={(file) => void choose(file)}
    />
  );
}

export function PhotoStatus(): ReactNode {
  const { scores } = useMessages();
  const { status, remove } = useStore(useServices().feature(createPhotoStore));
  if (status === 'none') return null;
  const close = (
    <IconButton
      icon="close"
      label={status === 'chosen' ? scores.photo.remove : scores.dismiss}
      onClick={remove}
    />
  );
  return (
    <Notice tone={TONES[status]} actions={close}>
      {scores.photo[status]}
    </Notice>
  );
}
