import { decodeUtf8 } from '../domain/text.ts';
import { redrawPhoto } from './photo.ts';
import type { Files } from '../state/ports.ts';

export const files: Files = {
  readText: async (file) => decodeUtf8(await file.arrayBuffer()) ?? null,
  redrawPhoto,

  download(name, text) {
    const type = name.endsWith('.csv') ? 'text/csv' : 'application/json';
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
};
