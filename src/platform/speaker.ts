import type { Cue, Speaker } from '../state/ports.ts';

interface Sound {
  readonly wave: OscillatorType;
  readonly hertz: readonly number[];
  readonly secondsEach: number;
  readonly vibration: number[];
}

const SOUNDS: Readonly<Record<Cue, Sound>> = {
  find: { wave: 'triangle', hertz: [659, 880, 1319], secondsEach: 0.07, vibration: [20] },
  medal: {
    wave: 'triangle',
    hertz: [784, 988, 1175, 1568, 1976],
    secondsEach: 0.08,
    vibration: [20, 40, 60],
  },
  miss: { wave: 'sawtooth', hertz: [165, 123], secondsEach: 0.09, vibration: [40, 40, 40] },
  low: { wave: 'square', hertz: [440, 440], secondsEach: 0.12, vibration: [80] },
  over: { wave: 'triangle', hertz: [523, 392, 330, 262], secondsEach: 0.15, vibration: [200] },
  done: { wave: 'triangle', hertz: [523, 659, 784, 1047], secondsEach: 0.12, vibration: [20] },
};

const VOLUME = 0.12;

export function createSpeaker(): Speaker {
  let audio: AudioContext | undefined;
  let sleepTimer: number | undefined;

  /** An awake context keeps the sound card busy, so it is put to sleep after a silence. */
  function wake(): AudioContext | undefined {
    if (!('AudioContext' in window)) return undefined;
    const context = (audio ??= new AudioContext());
    void context.resume();
    window.clearTimeout(sleepTimer);
    sleepTimer = window.setTimeout(() => void context.suspend(), 30_000);
    return context;
  }

  function play(sound: Sound): void {
    if ('vibrate' in navigator) navigator.vibrate(sound.vibration);
    const context = wake();
    if (context) playNotes(context, sound);
  }

  return {
    wake,
    // The sound plays in a task of its own, so that the next grid does not wait for it.
    play: (cue) => void setTimeout(() => play(SOUNDS[cue])),
  };
}

function playNotes(context: AudioContext, { wave, hertz, secondsEach }: Sound): void {
  const oscillator = new OscillatorNode(context, { type: wave });
  const volume = new GainNode(context, { gain: 0 });
  hertz.forEach((pitch, index) => {
    const start = context.currentTime + index * secondsEach;
    oscillator.frequency.setValueAtTime(pitch, start);
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(VOLUME / 20, start + secondsEach * 0.95);
  });
  oscillator.connect(volume).connect(context.destination);
  oscillator.addEventListener('ended', () => volume.disconnect());
  oscillator.start();
  oscillator.stop(context.currentTime + hertz.length * secondsEach);
}
