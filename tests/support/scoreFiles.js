/** A file for Playwright's `setInputFiles`. */
export function fileOf(text, name = 'scores.csv') {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

export function crowdFile(players) {
  const rows = Array.from(
    { length: players },
    (_, index) => `Guest ${index},${(index * 7919) % 900_001}`,
  );
  return fileOf(['Name,Score', ...rows].join('\n'));
}
