import { words } from './format.ts';

export const invitation = {
  challenge: 'You are challenged!',
  daily: 'Today’s timed daily',
  dailyNote: 'Everyone gets the same boards today. Only your first finished try counts.',
  target: (found: number): string =>
    `Your rival found ${words(found)}. Can you find more on the same boards?`,
  words: 'A word list for you',
  listSize: (size: number): string => `Someone has picked ${words(size)} for you to find.`,
  ownLink: 'This is your own link. You know these boards, so another try will not count.',
  answered: (reply: number, first: number): string =>
    `The sender found ${words(reply)}, against someone who had found ${words(first)}.`,
  you: 'You',
  rematch: 'Rematch',
  rematchNote: 'Play new boards, then send that game’s link.',
  sameGridsAgain: 'Or play the same boards again, just for fun.',
  cover: 'The word is hidden once you begin to trace it.',
  replacesGame: 'Your paused game will be lost if you play this one.',
  replacesResult: 'Playing this closes your last result. You can open it again from Statistics.',
  backToGame: 'Back to that game',
  badLink: 'This link does not work',
  problems: {
    damaged: 'It is damaged or was cut short. Ask for it again, and copy all of it.',
    oversized: 'It is longer than any link that Arcade Night makes.',
    newer: 'It was made by a newer version of Arcade Night. Reload to get that version.',
  },
};
