import { useState, type ReactNode } from 'react';
import { isTimed } from '../../../domain/game/setup.ts';
import { chosenGame } from '../../../domain/preferences.ts';
import { Button } from '../../controls/Button.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { onDemand } from '../../onDemand.tsx';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { listName } from '../listName.ts';
import { useGameActions } from '../useGame.ts';
import { DailyCard } from './DailyCard.tsx';
import { GameOptions } from './GameOptions.tsx';
import { Welcome } from './Welcome.tsx';

const OwnWordsDialog = onDemand(() => import('../lists/OwnWordsDialog.tsx'), {
  sections: ['ownWords', 'gameOver'],
});
const StatisticsDialog = onDemand(() => import('./StatisticsDialog.tsx'), {
  sections: ['statistics'],
});

export function StartScreen(): ReactNode {
  const { game: text } = useMessages();
  const { mode, source } = chosenGame(usePreferences(), useLanguage());
  const { start } = useGameActions();
  const [dialog, setDialog] = useState<'own' | 'statistics'>();
  const close = (): void => setDialog(undefined);
  const play = (): void => void start(mode, source);
  const isClassic = mode.kind === 'classic' && source.list !== 'own';

  return (
    <Welcome
      title={text.title}
      // The options may be out of sight, so anything but the usual game is named here.
      tagline={isClassic ? text.tagline : `${text.modes[mode.kind]} · ${listName(source, text)}`}
      source={source}
      isTimed={isTimed({ mode })}
      onStart={play}
    >
      <DailyCard />
      <Card title={text.options}>
        <GameOptions mode={mode} source={source} />
        <Pair>
          <Button icon="edit" onClick={() => setDialog('own')}>
            {text.lists.own}
          </Button>
          <Button icon="chart" onClick={() => setDialog('statistics')}>
            {text.statistics}
          </Button>
        </Pair>
      </Card>

      {dialog === 'own' && <OwnWordsDialog onClose={close} />}
      {dialog === 'statistics' && <StatisticsDialog onClose={close} />}
    </Welcome>
  );
}
