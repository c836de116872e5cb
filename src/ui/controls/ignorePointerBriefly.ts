const DOUBLE_TAP_MS = 400;

/** Call when other controls take the place of the one just pressed: a double tap would hit them. */
export function ignorePointerBriefly(): void {
  document.body.animate({ pointerEvents: ['none', 'none'] }, DOUBLE_TAP_MS);
}
