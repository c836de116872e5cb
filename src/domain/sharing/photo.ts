/** A photo of a machine's display, which may go with a guest's score. */
export const MAX_PHOTO_BYTES = 400_000;
export const MAX_PHOTO_SIDE = 1280;

/** Whether the bytes begin as every JPEG does, and hold the mark that ends one. */
export function isJpeg(bytes: Uint8Array): boolean {
  const begins = [0xff, 0xd8, 0xff].every((byte, index) => bytes[index] === byte);
  return begins && bytes.some((byte, index) => byte === 0xff && bytes[index + 1] === 0xd9);
}
