/** A ref for the element that should take the focus when its screen replaces another. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus();
}

/** Catches a focus whose element has left the page. On a fresh visit it stays at the top. */
export function focusIfLost(element: HTMLElement | null): void {
  const isLost =
    document.activeElement === document.body && navigator.userActivation?.hasBeenActive;
  if (isLost) element?.focus({ preventScroll: true });
}
