import type { ReactNode } from 'react';
import { Row } from '../controls/Layout.tsx';
import { Switch } from '../controls/Switch.tsx';
import { useMessages, usePreferences } from '../services.ts';
import styles from './devices.module.css';

export function InputSwitches(): ReactNode {
  const { game, gameOptions: text } = useMessages();
  const { tapLetters, sound, choose } = usePreferences();
  return (
    <Row>
      <span className={styles.notOnTouchScreens}>
        <Switch
          label={text.tapLetters}
          checked={tapLetters}
          onChange={(on) => choose({ tapLetters: on })}
        />
      </span>
      <Switch label={game.sound} checked={sound} onChange={(on) => choose({ sound: on })} />
    </Row>
  );
}
