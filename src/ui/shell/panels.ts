import type { ComponentType } from 'react';
import type { Panel } from '../../domain/panels.ts';
import type { Route } from '../routes.ts';

type PanelModule = { default: ComponentType<{ route: Route }> };

/** The first script calls one of these too, so this file must import no code. */
export const PANEL_LOADERS: Readonly<Record<Panel, () => Promise<PanelModule>>> = {
  game: () => import('../game/GamePanel.tsx'),
  puzzle: () => import('../game/LinkedGame.tsx'),
  lists: () => import('../game/lists/ListsPage.tsx'),
  scores: () => import('../scores/ScoresPanel.tsx'),
  wall: () => import('./Wall.tsx'),
  race: () => import('../race/RacePanel.tsx'),
  pizza: () => import('../pizza/PizzaPanel.tsx'),
};
