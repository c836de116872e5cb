import { existsSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './shared.ts';

test('the demo is a sample with a running and a finished league, and leaves nothing behind', async ({
  run,
  device,
}) => {
  const server = await run(['--demo']);
  await expect.poll(server.output).toContain('This is a sample');
  const folder = /^Data: (.+)$/m.exec(server.output())?.[1] ?? '';
  expect(existsSync(folder)).toBe(true);

  const guest = await device(`${server.address}#/hall`);
  await expect(guest.getByRole('heading', { name: 'Sample Arcade' })).toBeVisible();
  await expect(guest.getByRole('link', { name: 'Neon League' })).toBeVisible();
  await expect(guest.getByRole('link', { name: 'Silver Ball Season' })).toBeVisible();
  await expect(guest.getByRole('link', { name: 'Golden Flipper Cup' })).toBeVisible();
  await expect(guest.getByText('Champion')).toBeVisible();

  expect(await server.stop('SIGINT')).toBe(0);
  expect(existsSync(folder)).toBe(false);
});
