/** A ref for the element that should take the focus when its screen replaces another. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus();
}
