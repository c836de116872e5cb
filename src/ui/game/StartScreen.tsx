import { useState, type ReactNode } from 'react';
import { chosenSource } from '../../domain/preferences.ts';
import { Button } from '../controls/Button.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { onDemand } from '../onDemand.tsx';
import { useLanguage, useMessages, usePreferences } from '../services.ts';
import { GameOptions } from './GameOptions.tsx';
import { useGameActions } from './useGame.ts';
import { Welcome } from './Welcome.tsx';

const OwnWordsDialog = onDemand(() => import('./OwnWordsDialog.tsx'));
const StatisticsDialog = onDemand(() => import('./StatisticsDialog.tsx'));

export function StartScreen(): ReactNode {
  const { game: text } = useMessages();
  const preferences = usePreferences();
  const source = chosenSource(preferences, useLanguage());
  const { start } = useGameActions();
  const [dialog, setDialog] = useState<'own' | 'statistics'>();
  const close = (): void => setDialog(undefined);

  return (
    <Welcome
      title={text.title}
      tagline={text.tagline}
      source={source}
      onStart={() => void start({ kind: preferences.mode }, source)}
    >
      <Card title={text.options}>
        <GameOptions source={source} />
        <Pair>
          <Button icon="edit" onClick={() => setDialog('own')}>
            {text.own.title}
          </Button>
          <Button icon="chart" onClick={() => setDialog('statistics')}>
            {text.statistics.title}
          </Button>
        </Pair>
      </Card>

      {dialog === 'own' && <OwnWordsDialog onClose={close} />}
      {dialog === 'statistics' && <StatisticsDialog onClose={close} />}
    </Welcome>
  );
}
