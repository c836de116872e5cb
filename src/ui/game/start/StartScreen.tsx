import { startTransition, useState, type ReactNode } from 'react';
import { chosenGame } from '../../../domain/preferences.ts';
import { Button } from '../../controls/Button.tsx';
import { Card, Pair } from '../../controls/Layout.tsx';
import { GameOptions } from './GameOptions.tsx';
import { lazyScreen } from '../../lazyScreen.tsx';
import { StatisticsDialog } from '../statistics/StatisticsDialog.tsx';
import { useLanguage, useMessages, usePreferences } from '../../services.ts';
import { listName } from '../listName.ts';
import { useGameActions } from '../useGame.ts';
import { useResults } from '../useResults.ts';
import { useStart } from '../useStart.ts';
import { DailyCard } from './DailyCard.tsx';
import styles from './StartScreen.module.css';
import { Welcome } from './Welcome.tsx';

/** It brings the libraries for CSV and QR codes. */
const OwnWordsDialog = lazyScreen(() => import('../lists/OwnWordsDialog.tsx'));

export function StartScreen(): ReactNode {
  const { game: text } = useMessages();
  const { mode, source } = chosenGame(usePreferences(), useLanguage());
  const start = useStart();
  const [hasOptions, setHasOptions] = useState(false);
  const [dialog, setDialog] = useState<'own' | 'statistics'>();
  const close = (): void => setDialog(undefined);
  const isUsual = mode.kind === 'classic' && source.list !== 'own';

  return (
    <Welcome
      title={text.title}
      // The options are folded away, so anything but the usual game is named here.
      tagline={isUsual ? text.tagline : `${text.modes[mode.kind]} · ${listName(source, text)}`}
      source={source}
      isTimed={mode.kind === 'classic'}
      onStart={() => start(mode, source)}
    >
      <DailyCard />
      <Card>
        <div className={styles.offer}>
          <p>
            <b>{text.teachers}</b> <span className="muted">{text.teachersNote}</span>
          </p>
          <Button icon="edit" onClick={() => startTransition(() => setDialog('own'))}>
            {text.lists.own}
          </Button>
        </div>
      </Card>
      <Pair>
        <Button
          icon="settings"
          aria-expanded={hasOptions}
          onClick={() => setHasOptions(!hasOptions)}
        >
          {text.options}
        </Button>
        <Button icon="chart" onClick={() => setDialog('statistics')}>
          {text.statistics}
        </Button>
      </Pair>
      {hasOptions && <GameOptions />}
      <LastGame />

      {dialog === 'own' && <OwnWordsDialog onClose={close} />}
      {dialog === 'statistics' && <StatisticsDialog onClose={close} />}
    </Welcome>
  );
}

/** Leads back to the latest game's points and link, in case its last screen was left by mistake. */
function LastGame(): ReactNode {
  const { game: text } = useMessages();
  const { reopen } = useGameActions();
  const last = useResults().results.findLast(({ game }) => game);
  if (!last) return null;
  return (
    <Button look="quiet" icon="history" onClick={() => void reopen(last)}>
      {text.lastGame(last.words)}
    </Button>
  );
}
