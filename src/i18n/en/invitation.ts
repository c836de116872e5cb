import { words } from './format.ts';

export const invitation = {
  challenge: 'You are challenged!',
  target: (found: number): string =>
    `Your rival found ${words(found)}. You get the same boards, and race their ghost.`,
  words: 'A word list for you',
  listSize: (size: number): string => `Someone has picked ${words(size)} for you to find.`,
  ownLink: 'This is your own link. You know these boards, so another try is a replay.',
  answered: 'The challenge was answered',
  you: 'You',
  challenger: 'Challenger',
  reply: 'Reply',
  rematch: 'Rematch',
  rematchNote: 'Play new boards, then send that game’s link.',
  sameGrids: 'Or take on the boards that they played.',
  sameGridsAgain: 'Or replay the same boards, for no record.',
  cover: 'The word is hidden once you begin to trace it.',
  replacesGame: 'Your paused game will be lost if you play this one.',
  replacesResult:
    'Playing closes your last result. Add its points or share it first, if you want to.',
  backToGame: 'Back to that game',
  badLink: 'This link does not work',
  problems: {
    damaged: 'It is damaged or was cut short. Ask for it again, and copy all of it.',
    oversized: 'It is longer than any link that Arcade Night makes.',
    newer: 'It was made by a newer version of Arcade Night. Reload to get that version.',
  },
};
