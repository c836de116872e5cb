import type { ReactNode } from 'react';

const PATHS = {
  alert: 'M12 4 2.5 20h19zM12 10v4m0 3v.1',
  back: 'm14 6-6 6 6 6',
  camera: 'M3 7h4l2-3h6l2 3h4v13H3zm5 6a4 4 0 1 0 8 0 4 4 0 1 0-8 0',
  chart: 'M5 20v-7m7 7V4m7 16V9',
  check: 'm5 13 4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  down: 'm6 10 6 6 6-6',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  edit: 'm4 20 1-5L16 4l4 4L9 19z',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  forward: 'm10 6 6 6-6 6',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  grid: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
  hidden: 'M3 10c4 7 14 7 18 0M12 15v4m-6-6-2 3m14-3 2 3',
  history: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-5v5l3 2',
  key: 'M14 10l7-7M18 6l3 3M3 16a5 5 0 1 0 10 0 5 5 0 0 0-10 0M11.5 12.5 14 10',
  hint: 'M9 17v-2a6 6 0 1 1 6 0v2zm1 4h4',
  info: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9 0v4m0-8v.1',
  muted: 'M3 9v6h4l5 4V5L7 9zm13 0 5 6m0-6-5 6',
  pause: 'M8 5v14m8-14v14',
  play: 'M7 4v16l13-8z',
  players: 'M5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 21c0-8 14-8 14 0M16 4a4 4 0 0 1 0 8m3 3c2 1 3 3 3 6',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z',
  redo: 'm16 4 4 4-4 4m4-4H10a6 6 0 0 0 0 12h5',
  screen: 'M3 4h18v12H3zm5 16h8',
  settings: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  shuffle: 'M3 7h4l9 10h5m-3-3 3 3-3 3M3 17h4l2-2m5-6 2-2h5m-3-3 3 3-3 3',
  sound: 'M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8',
  undo: 'M8 4 4 8l4 4M4 8h10a6 6 0 0 1 0 12H9',
  up: 'm6 14 6-6 6 6',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width="20"
      height="20"
      fill="none"
      stroke="currentColor"
      strokeWidth="2.2"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none' }}
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
