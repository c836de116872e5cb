import { format } from './format.ts';

export const players = {
  noMatch: 'No player has a name like that.',
  bannedMark: 'banned',
  noScoresMark: 'no scores',
  unknownTitle: 'No such player',
  unknown: 'This hall shows no player at this address.',

  places: 'Places',
  noPlaces: 'Not on any board at present.',
  nextPlace: 'Next place',
  toBeat: (value: string, rank: number): string =>
    `Beat ${value} to reach place ${format.number(rank)}`,
  leads: 'At the top',
  setTotalNote:
    'The new total takes the place of the player’s earlier points in All time. Today and This month stay as they are.',
  setTotalOn: (board: string): string => `Set total: ${board}`,

  scores: 'Scores',
  noDay: 'no day',
  total: 'total set',
  takenBack: 'Taken back',
  correct: (value: string): string => `Correct ${value}`,
  correctTitle: (board: string): string => `Correct a score on ${board}`,
  correctNote: 'The score keeps its day. Change the name to give it to someone else.',
  supersededNote:
    'The score keeps its day, and changes there. This player’s All time stays, as their total was set later.',
  score: 'Score',
  save: 'Save',

  rename: 'Rename',
  renameTitle: (name: string): string => `A new name for ${name}`,
  renameNote: 'The name changes on every board.',
  name: 'Name',
  merge: 'Merge',
  mergeTitle: (name: string): string => `Merge ${name} into another player`,
  mergeWith: 'The other player',
  chooseOther: 'Type the name of the player who keeps the scores.',
  mergeNote: (name: string, other: string): string =>
    `${other} is another player. If they are one person, a merge gives ${other} all the scores of ${name}. It can be taken back.`,
  mergeInto: (other: string): string => `Merge into ${other}`,
  ban: 'Ban',
  liftBan: 'Lift ban',
  bannedNote:
    'This player is banned, and is on no board. Their scores are kept, and new ones are refused.',
};
