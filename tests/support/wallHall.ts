import { writeBackup } from '../../src/domain/backup.ts';
import type { OldChange as Change } from '../../src/migrations/version2/entries.ts';
import { migrateEntries } from '../../src/migrations/version2/migrate.ts';
import { hallDay } from '../../src/domain/scores/periods.ts';

export const WALL_SIZES = [
  { width: 1920, height: 1080 },
  { width: 1366, height: 768 },
  { width: 1080, height: 1920 },
];

const WIDE = 'W'.repeat(60);
const NAMES = [
  WIDE,
  'শ্রীমতী ইন্দ্রাণী চট্টোপাধ্যায় বন্দ্যোপাধ্যায়',
  '👩‍👩‍👧‍👦'.repeat(60),
  `Z${'\u030D'.repeat(15)}`.repeat(20),
  'عبد الرحمن بن محمد',
  ...Array.from({ length: 7 }, (_, index) => `Player ${index}`),
];

/** The values of twelve players on each board. */
export const HARD_BOARDS = {
  ties: { rule: 'best', valueOf: (place) => [900, 800, 800, 700][place] ?? 600 - place },
  level: { rule: 'total', valueOf: () => Number.MIN_SAFE_INTEGER },
  times: { rule: 'fastest', valueOf: (place) => 3_599_999_000 + place },
} as const;

export function backupOf(changes: Change[], now = Date.now()) {
  const stamp = { at: now, day: hallDay(now, 'UTC'), device: 'browser' };
  const entries = changes.map((change, index) => ({ ...change, ...stamp, id: `entry-${index}` }));
  return writeBackup({ madeAt: now, entries: migrateEntries(entries), parts: undefined });
}

/** A hall with the longest names and numbers that there can be. */
export function hardHall() {
  return backupOf([
    { kind: 'hall-settings', name: WIDE, timeZone: 'UTC' },
    ...Object.entries(HARD_BOARDS).flatMap(([board, { rule, valueOf }]): Change[] => [
      { kind: 'new-board', board, rule, name: `${board} ${WIDE}`.slice(0, 60) },
      ...NAMES.map((name, place): Change => ({
        kind: 'score',
        board,
        name,
        value: valueOf(place),
      })),
    ]),
  ]);
}

/** Runs in the page, and lists what keeps ten rows from being read. */
export function faultsOfFit() {
  const rows = Array.from(document.querySelectorAll('tbody tr'));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = rows.length === 10 ? [] : [`${rows.length} rows`];
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');

  const isWithin = (inner: DOMRect, outer: DOMRect) =>
    Math.min(
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ) > -1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const boxOf = (element: Element | null) => element?.getBoundingClientRect() ?? screen;

  for (const [index, row] of rows.entries()) {
    const [box, name, value] = [
      boxOf(row),
      boxOf(row.querySelector('bdi')),
      boxOf(row.querySelector('b')),
    ];
    const checks = {
      'is on screen': isWithin(box, screen) && isWithin(box, boxOf(row.closest('table'))),
      'holds its name and value': isWithin(name, box) && isWithin(value, box),
      'keeps the two apart': name.right <= value.left,
      'gives its name room': boxOf(row.children.item(1)).width > box.width / 4,
      'is large': box.height > Math.min(innerWidth, innerHeight) / 16,
    };
    for (const [check, holds] of Object.entries(checks)) {
      if (!holds) faults.push(`row ${index + 1} fails "${check}"`);
    }
  }
  for (const part of Array.from(document.querySelectorAll('h1, h2, [role="img"]'))) {
    if (!isWithin(boxOf(part), screen)) faults.push(`${part.tagName} is off screen`);
  }
  return faults;
}
