import type { Clipboard } from '../state/ports.ts';

export const clipboard: Clipboard = {
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return copyByCommand(text);
    }
  },

  // Closing the share sheet rejects, which is no fault.
  share:
    'share' in navigator ? (content) => void navigator.share(content).catch(() => {}) : undefined,
};

/** Plain http has no clipboard API. The old command needs a selected field to copy from. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  field.className = 'visually-hidden';
  // Outside an open dialog nothing can be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
