import { LARGEST_PHOTO_BYTES, LONGEST_PHOTO_SIDE } from '../domain/sharing/photo.ts';

const QUALITIES = [0.8, 0.6, 0.4, 0.2, 0.05];

/** Only the pixels are drawn again, so the place where the photo was taken is not sent. */
export async function redrawPhoto(file: Blob): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_PHOTO_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();

  for (const quality of QUALITIES) {
    const jpeg = await new Promise<Blob | null>((resolve) =>
      canvas.toBlob(resolve, 'image/jpeg', quality),
    );
    if (jpeg && jpeg.size <= LARGEST_PHOTO_BYTES) return jpeg;
  }
  throw new Error('The photo cannot be made small enough');
}
