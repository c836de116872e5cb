import { act, render, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { ok } from '../../src/domain/result.ts';
import type { Intent } from '../../src/domain/scores/intents.ts';
import { connectToOwnHall, REFRESH_EVERY_MS } from '../../src/state/scores/ownHall.ts';
import { createServices } from '../../src/state/services.ts';
import { CELEBRATION_MS } from '../../src/state/wall/wall.ts';
import { QrCode } from '../../src/ui/controls/QrCode.tsx';
import { deskAt } from '../support/desk.ts';
import { openApp } from '../support/openApp.tsx';
import { testPlatform } from '../support/platform.ts';

async function openWall(address: string, platform = testPlatform()) {
  const intents: Intent[] = [
    { kind: 'hall-settings', name: 'Pixel Palace' },
    { kind: 'new-board', board: 'kart', name: 'Kart', rule: 'fastest' },
    { kind: 'score', board: 'kart', name: 'Rook', value: 83_456 },
  ];
  const desk = deskAt(connectToOwnHall(platform));
  for (const intent of intents) await desk.change(intent);
  return openApp(`#/scores/display${address}`, platform);
}

const rows = () =>
  screen
    .getAllByRole('row')
    .slice(1)
    .map((row) => row.textContent);

test.each([
  ['', 'Hall of fame'],
  ['/monday', 'Monday board'],
  ['/all/', 'Who leads'],
  ['/board/kart?period=never', 'Kart'],
])('#/scores/display%s begins with %s, under the name of the hall', async (address, title) => {
  const { platform } = await openWall(address);
  await screen.findByRole('heading', { level: 2, name: title });
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Pixel Palace');
  expect(platform.page.keepAwake).toHaveBeenCalled();
  expect(screen.queryByRole('img')).toBeNull();
});

test('an address of no board says so', async () => {
  await openWall('/board/gone');
  expect(await screen.findByText(/no board to show here/)).toBeVisible();
});

test('the menus choose a board and a period, and keep them in the address', async () => {
  const { user } = await openWall('');
  await user.selectOptions(await screen.findByLabelText('Show'), 'Kart');
  await user.selectOptions(await screen.findByLabelText('Period'), 'Today');
  expect(location.hash).toBe('#/scores/display/board/kart?period=today');
  await screen.findByText('Today', { selector: 'strong' });
  expect(rows()).toEqual(['1Rook1:23.456']);

  await user.selectOptions(screen.getByLabelText('Show'), 'Every board');
  expect(location.hash).toBe('#/scores/display/all?period=today');
});

test('a record is announced with what it beat', async () => {
  const { services, platform } = await openWall('/board/kart');
  await screen.findByRole('table');
  await deskAt(services.hall).change({
    kind: 'score',
    board: 'kart',
    name: 'Nova',
    value: 80_500,
  });
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /New record!.*Nova.*1:20\.500.*Kart.*1:23\.456/,
  );
  act(() => platform.clock.pass(CELEBRATION_MS.record));
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a failed read keeps the standings, is said, and is tried again', async () => {
  const { platform } = await openWall('/board/kart');
  await screen.findByRole('table');
  const failing = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  // A refresh that is already under way still succeeds, so time goes on until the next one has run.
  const noticeAfterRefresh = () => {
    act(() => platform.clock.pass(REFRESH_EVERY_MS));
    return screen.queryByText(/No connection/);
  };
  await waitFor(() => expect(noticeAfterRefresh()).not.toBeNull());
  expect(rows()).toEqual(['1Rook1:23.456']);

  failing.mockRestore();
  await waitFor(() => expect(noticeAfterRefresh()).toBeNull());
});

test('the address for guests is shown as text, and its code leads to the front page', async () => {
  const guestAddress = 'http://hall.test:4747/';
  const { services } = await openApp('#/nowhere');
  await services.hall.read({ view: 'hall' });
  services.hall.mode.setState({ isShared: true });
  const { watch } = services.hall;
  vi.spyOn(services.hall, 'watch').mockImplementation((query, listener) =>
    watch(query, (outcome) =>
      listener(
        outcome.ok && query.view === 'hall'
          ? ok(Object.assign({}, outcome.value, { guestAddress }))
          : outcome,
      ),
    ),
  );
  location.hash = '#/scores/display';
  const code = await screen.findByRole('img', { name: /QR code/ });
  const expected = render(<QrCode text={`${guestAddress}hall`} label="" />).container;
  expect(code.innerHTML).toBe(expected.querySelector('svg')?.innerHTML);
  expect(screen.getByText(`${guestAddress}hall`)).toBeVisible();
});

test('the wall follows a language that is chosen in another tab', async () => {
  const { platform } = await openWall('/board/kart');
  await screen.findByRole('table');
  const otherTab = await createServices(platform);
  otherTab.preferences.getState().choose({ language: 'bn' });
  act(() => platform.storage.announce('arcade-night:preferences'));
  await waitFor(() => expect(rows()).toEqual(['১Rook১:২৩.৪৫৬']));
});
