/** 128 random bits. `crypto.randomUUID` is absent over plain http. */
export function newId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(parts, (part) => part.toString(36).padStart(7, '0')).join('');
}
