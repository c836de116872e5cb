import { expect, type Page } from '@playwright/test';
import { CATALOGUES } from '../../../src/i18n/messages.ts';
import type { Language } from '../../../src/domain/language.ts';
import { button } from '../hall.ts';

export type Inspect = (page: Page, screen: string) => Promise<void>;

/** The steps that every tour is made of. `see` waits for a text, and then inspects the screen. */
export async function guideFor(page: Page, language: Language, inspect: Inspect) {
  async function see(screen: string, text: string) {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    await inspect(page, screen);
  }
  async function seeDialog(screen: string, text: string) {
    await see(screen, text);
    await page.keyboard.press('Escape');
  }
  const press = (name: string) => button(page, name).click();
  return { page, messages: await CATALOGUES[language](), inspect, see, seeDialog, press };
}

export type Guide = Awaited<ReturnType<typeof guideFor>>;
