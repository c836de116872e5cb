import type { ReactNode } from 'react';
import { runsLeftwards } from '../../../domain/game/letters.ts';
import type { OwnList } from '../../../domain/game/ownLists.ts';
import type { Sheet } from '../../../domain/game/worksheet/sheets.ts';
import { isMostly } from '../../../domain/lists.ts';
import { useMessages } from '../../services.ts';
import { PrintedGrid } from './PrintedGrid.tsx';
import styles from './Worksheet.module.css';

interface PageProps {
  readonly list: OwnList;
  readonly sheet: Sheet;
  /** Which version and page it is, where there are several. */
  readonly label?: string;
}

/** The pupils' pages of every version, and then their keys. The keys of several versions share pages. */
export function Printout({ list, versions }: { list: OwnList; versions: Sheet[][] }): ReactNode {
  const { sheet: text } = useMessages().ownWords;
  const pages = versions.flatMap((sheets, version) =>
    sheets.map((sheet, page) => {
      const parts = [
        versions.length > 1 && text.version(version + 1),
        sheets.length > 1 && text.page(page + 1, sheets.length),
      ];
      return { list, sheet, label: parts.filter(Boolean).join(' · ') };
    }),
  );

  return (
    <div className={styles.printout}>
      {pages.map((page) => (
        <PupilPage key={page.label} {...page} />
      ))}
      {versions.length === 1 ? (
        pages.map((page) => <KeyPage key={page.label} {...page} />)
      ) : (
        <section className={styles.keys}>
          {pages.map(({ sheet, label }) => (
            <figure key={label}>
              <figcaption>
                {text.key} · {label}
              </figcaption>
              <PrintedGrid grid={sheet.grid} isKey />
            </figure>
          ))}
        </section>
      )}
    </div>
  );
}

export function PupilPage({ list, sheet, label }: PageProps): ReactNode {
  const { format, ownWords } = useMessages();
  const { sheet: text } = ownWords;
  const { words, grid } = sheet;
  const hasClues = words.some(({ clue }) => clue);
  return (
    <section className={styles.page}>
      <p className={styles.name}>
        {text.name} <i /> {text.date} <i />
      </p>
      <Title list={list} label={label} />
      <p>
        {hasClues ? text.solveClues : text.findWords} {text.levels[list.level]}
      </p>
      <PrintedGrid grid={grid} />
      <ol
        className={hasClues ? styles.clues : styles.words}
        style={hasClues ? { fontSize: clueSize(sheet) } : undefined}
        dir={directionOf(sheet)}
        translate="no"
      >
        {words.map(({ place, shown, clue, word }, at) => (
          <li key={place}>
            {hasClues && <span>{format.number(at + 1)}.</span>}
            <span dir="auto">{clue ? `${clue} (${format.number(word.length)})` : shown}</span>
            {clue && <i />}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function KeyPage({ list, sheet, label }: PageProps): ReactNode {
  const { format, ownWords } = useMessages();
  return (
    <section className={styles.page}>
      <Title list={list} label={[ownWords.sheet.key, label].filter(Boolean).join(' · ')} />
      <PrintedGrid grid={sheet.grid} isKey />
      <ol className={styles.words} dir={directionOf(sheet)} translate="no">
        {sheet.words.map(({ place, shown }, at) => (
          <li key={place}>
            {format.number(at + 1)}. <bdi>{shown}</bdi>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Title({ list, label }: { list: OwnList; label: string | undefined }): ReactNode {
  const { game } = useMessages();
  return (
    <h2>
      <bdi>{list.name.trim() || game.title}</bdi> <small>{label}</small>
    </h2>
  );
}

function directionOf({ words }: Sheet): 'rtl' | 'ltr' {
  return isMostly(words, ({ word }) => runsLeftwards(word)) ? 'rtl' : 'ltr';
}

/** Many or long clues are set smaller, down to 8 points, so that they share the page with the grid. */
function clueSize({ words }: Sheet): string {
  const length = words.reduce((sum, { clue }) => sum + Math.max(clue.length, 30), 0);
  return `clamp(0.7em, ${Math.sqrt(650 / length)}em, 1em)`;
}
