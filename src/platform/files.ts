import { MAX_PHOTO_BYTES, MAX_PHOTO_SIDE } from '../domain/sharing/photo.ts';
import { decodeUtf8 } from '../domain/text.ts';
import type { Files } from '../state/ports.ts';

const QUALITIES = [0.8, 0.6, 0.4, 0.2, 0.05];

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

/** Only the pixels are drawn again, so the place where the photo was taken is not sent. */
async function redrawPhoto(file: Blob): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, MAX_PHOTO_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext('2d');
  // A JPEG has no transparency, and would show black in its place.
  if (context) context.fillStyle = 'white';
  context?.fillRect(0, 0, canvas.width, canvas.height);
  context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();

  for (const quality of QUALITIES) {
    const jpeg = await new Promise<Blob | null>((resolve) =>
      canvas.toBlob(resolve, 'image/jpeg', quality),
    );
    if (jpeg && jpeg.size <= MAX_PHOTO_BYTES) return jpeg;
  }
  throw new Error('The photo cannot be made small enough');
}
