import { test } from 'vitest';
import { expectImport, fixture, named } from './preview.ts';

test.each([
  [
    'a-column-a-machine.csv',
    'best',
    'scores? board-each → [Comet, best] Nova 900, Rook 700, [Funhouse, best] Nova 400, Vex 800, [Taxi, best] Nova 650, Rook 300, Vex 120',
  ],
  [
    'a-column-a-player.csv',
    'best',
    'names? player-each → [Comet, best] Nova 900, Rook 700, [Funhouse, best] Nova 400, Rook 800, [Taxi, best] Nova 650, Rook 300',
  ],
  ['rounds-and-a-total.csv', 'best', 'Nova 19, Rook 18, Vex 11'],
  [
    'machine-named-once.csv',
    'best',
    '[Comet, best] Nova 1200, Rook 900, Vex 450, [Taxi, best] Rook 80, Nova 75',
  ],
  ['laps-under-a-minute.csv', 'best', '[Sprint, fastest] Nova 58214, Rook 59870, Vex 62113'],
  [
    'built-in-boards-by-name.csv',
    'best',
    '[first-monday] Nova 40, [all-time] Rook 900, [Comet, best] Vex 70',
  ],
  ['time-of-day.csv', 'fastest', 'Nova 37500 on 2026-10-02, Rook 12100 on 2026-10-02'],
  ['a-count-beside-times.csv', 'fastest', 'scores? Best → Nova 3050, Rook 3220, Tern 3440'],
  ['a-winner-who-equals-a-sum.csv', 'best', 'Nova 1, Rook 2, Tern 0, Wren 3, Lark 0'],
  ['ranks-with-gaps.csv', 'fastest', 'Nova 90700, Rook 98840, Tern 101200, Wren 103200'],
  ['all-on-one-line.txt', 'best', 'NOVA 900, ROOK 700, TERN 400'],
  ['chart-tab.xlsx', 'best', 'Nova 90, Rook 40'],
  ['hidden-sheet.xlsx', 'best', 'Nova 90, Rook 40'],
  [
    'formulas-never-calculated.xlsx',
    'best',
    'scores? board-each | lowest-each | R1 | R2, uncalculated!',
  ],
  ['lap-format.xlsx', 'fastest', 'Nova 83456, Rook 85100, Vex 90000'],
  ['one-odd-cell.xlsx', 'best', 'Nova 90, Rook 40'],
  [
    'times-beside-a-count.csv',
    'fastest',
    'scores? all-count → [Harbour Loop, fastest] Mira Voss 62410, Mira Voss 61870, Tobin Reed 63155, Tobin Reed 62940, Yara Quell 64002, Yara Quell 63610, [Pine Ridge, fastest] Tobin Reed 81330, Tobin Reed 80480, Mira Voss 82019, Mira Voss 81775, Yara Quell 83500, Yara Quell 82960',
  ],
  ['lowest-wins.csv', 'lowest', 'Mira Voss 44, Tobin Reed 51, Yara Quell 39, Mira Voss 41'],
  [
    'places-by-season.csv',
    'best',
    'scores? lowest-each → [2022 - 2023, lowest] Otters 2, Herons 4, Stoats 1, Wrens 3, Newts 5, [2023 - 2024, lowest] Otters 1, Stoats 3, Wrens 2, Voles 4, Newts 5, [2024 - 2025, lowest] Otters 3, Herons 1, Wrens 2, Voles 4, Newts 5',
  ],
  ['typed-list-with-a-remark.txt', 'best', 'Mira 310, Tobin 288, Yara 240, Anselm 195'],
  [
    'surname-comma-name.txt',
    'best',
    'Voss, Mira 9140, Reed, Tobin 8725, Quell, Yara 7310, Pike, Anselm 6980',
  ],
  [
    'league-of-nights.csv',
    'best',
    '[Comet, best] Mira Voss 900 on 2026-11-03, Tobin Reed 500 on 2026-11-03, Yara Quell 100 on 2026-11-03, Tobin Reed 400 on 2026-11-10, Yara Quell 300 on 2026-11-10, Mira Voss 50 on 2026-11-10, Tobin Reed 450 on 2026-11-17, Yara Quell 350 on 2026-11-17, Mira Voss 60 on 2026-11-17',
  ],
  ['a-small-sum.csv', 'best', 'player? no → Nova 410, Rook 220, Tern 85, 5: total'],
  ['a-gap-and-a-bad-score.csv', 'best', 'Nova 500, Rook 400, Wren 300, Lark 200, 5: not-a-number'],
  ['tries-beside-a-duration.csv', 'fastest', 'scores? Durée → Nova 52300, Rook 49800'],
])('%s, onto a board with the rule %s', (name, rule, shown) =>
  expectImport(fixture(`cases/${name}`), shown, { board: named('Open', rule) }),
);
