import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { shownBoard, solve } from '../support/player.js';
import type { Driver, Point } from './driver.ts';

/** Finds elements by role and label in any browser. */
const TESTING_LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve(
    '@testing-library/dom/dist/@testing-library/dom.umd.min.js',
  ),
  'utf8',
);

export type Tab = ReturnType<typeof createTab>;

type Name = string | RegExp;

/** A browser as its user sees it. Every action waits for its element. */
export function createTab(driver: Driver, baseUrl: string) {
  /** `work` runs in the page, so it can use nothing but its arguments. */
  function onAll<Value>(
    query: string,
    work: (all: HTMLElement[], ...args: string[]) => Value,
    ...args: string[]
  ) {
    return driver.evaluate<Value>(`((exports, module) => {
      ${TESTING_LIBRARY}
      return (${String(work)})(exports.screen.${query}, ...${JSON.stringify(args)});
    })({}, {})`);
  }

  function locate(query: string) {
    const texts = () => onAll(query, (all) => all.map((element) => element.textContent));
    const waitFor = () => expect.poll(texts, query).not.toEqual([]);

    const click = () =>
      expect(async () => driver.drag([await onAll(query, pointOnFirst)]), query).toPass({
        timeout: 20_000,
      });

    return {
      texts,
      waitFor,
      click,
      expectTexts: (expected: unknown[]) => expect.poll(texts, query).toEqual(expected),
      /** Each row of a table's body, as its first three cells. */
      expectRows: (expected: string[]) =>
        expect.poll(() => onAll(query, rowsOf), query).toEqual(expected),
      /** Types over what the field holds. */
      async type(text: string) {
        await click();
        await driver.evaluate('document.activeElement.select()');
        await driver.type(text);
      },
      /** Sets a time field, whose keys and picker differ from one browser to the next. */
      async pick(value: string) {
        await waitFor();
        await onAll(query, setValue, value);
      },
      async upload(name: string, text: string) {
        await waitFor();
        await onAll(query, chooseFile, name, text);
      },
    };
  }

  const role = (kind: string, name?: Name) =>
    locate(`queryAllByRole('${kind}', { name: ${source(name)} })`);

  return {
    ...driver,
    open: (address: string) => driver.goto(new URL(address, baseUrl).href),
    role,
    button: (name: Name) => role('button', name),
    field: (label: Name) =>
      locate(`queryAllByLabelText(${source(label)}, { selector: 'input, textarea' })`),
    text: (text: Name) => locate(`queryAllByText(${source(text)})`),
    testId: (id: string) => locate(`queryAllByTestId('${id}')`),
    /** Drags through the word on screen, in a game or a race. */
    async findWord() {
      await role('grid', 'Letter board').waitFor();
      const path: number[] = solve(await driver.evaluate(`(${String(shownBoard)})()`));
      const cells = await onAll(`queryAllByRole('gridcell')`, centresOf);
      await driver.drag(path.flatMap((cell) => cells[cell] ?? []));
    },
  };
}

function source(name: Name | undefined) {
  return name instanceof RegExp ? String(name) : JSON.stringify(name);
}

// These run in the page.

/** Throws while there is no element, or a click would land on another. */
function pointOnFirst([element]: HTMLElement[]): Point {
  if (!element) throw new Error('No such element');
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  if (!element.contains(document.elementFromPoint(point.x, point.y))) throw new Error('Covered');
  return point;
}

function centresOf(all: HTMLElement[]): Point[] {
  return all
    .map((element) => element.getBoundingClientRect())
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

function rowsOf([table]: HTMLElement[]) {
  return Array.from(table?.querySelectorAll('tbody tr') ?? [], (row) =>
    Array.from(row.children, (cell) => cell.textContent)
      .slice(0, 3)
      .join(' '),
  );
}

function setValue([input]: HTMLElement[], value = '') {
  // React notices only a value that is set through the prototype.
  Reflect.set(HTMLInputElement.prototype, 'value', value, input);
  input?.dispatchEvent(new Event('input', { bubbles: true }));
}

function chooseFile([input]: HTMLElement[], name = '', text = '') {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], name));
  Object.assign(input ?? {}, { files: transfer.files });
  input?.dispatchEvent(new Event('change', { bubbles: true }));
}
