import type { ReactNode } from 'react';
import { Row } from '../controls/Layout.tsx';
import { Switch } from '../controls/Switch.tsx';
import { useMessages, usePreferences } from '../services.ts';

export function InputSwitches(): ReactNode {
  const { game: text } = useMessages();
  const { tapLetters, sound, choose } = usePreferences();
  return (
    <Row>
      <Switch
        label={text.tapLetters}
        checked={tapLetters}
        onChange={(on) => choose({ tapLetters: on })}
      />
      <Switch label={text.sound} checked={sound} onChange={(on) => choose({ sound: on })} />
    </Row>
  );
}
