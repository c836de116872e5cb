import { act, screen } from '@testing-library/react';
import { openApp } from './openApp.tsx';

const ARROWS = { 1: '{ArrowRight}', [-1]: '{ArrowLeft}', 10: '{ArrowDown}', [-10]: '{ArrowUp}' };

export const button = (name: string) => screen.getByRole('button', { name });
export const findButton = (name: string) => screen.findByRole('button', { name });
export const cells = () => [...document.querySelectorAll<HTMLElement>('[role="gridcell"]')];

/** The address, from its `#` on, that a read-only field holds. */
export async function linkIn(label: string) {
  return new URL((await screen.findByLabelText<HTMLInputElement>(label)).value).hash;
}

/** Opens the app, with the means to play the word search by keyboard. */
export async function openGame(...where: Parameters<typeof openApp>) {
  const app = await openApp(...where);
  const planted = () => app.services.game.getState().game?.grid.path ?? [];

  async function start(name = 'Start') {
    await app.user.click(await screen.findByRole('button', { name }));
    await screen.findByRole('grid', { name: 'Letter board' });
  }

  async function findWord([first = 0, ...rest]: readonly number[] = planted()) {
    act(() => cells()[first]?.focus());
    const arrows = rest.map((cell, index) => ARROWS[cell - (rest[index - 1] ?? first)]);
    await app.user.keyboard(` ${arrows.join('')}{Enter}`);
  }

  async function choose(...options: string[]) {
    await app.user.click(await screen.findByRole('button', { name: 'Options' }));
    await screen.findByLabelText('Classic');
    for (const option of options) await app.user.click(screen.getByLabelText(option));
  }

  const pass = (seconds: number) => act(() => app.platform.clock.pass(seconds * 1000));
  return { ...app, planted, start, choose, findWord, pass };
}
