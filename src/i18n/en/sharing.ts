import { format } from './format.ts';

const { number, count } = format;

export const sharing = {
  needsServer: 'This needs a shared hall: start Arcade Night with --share.',
  qrCode: 'QR code of the address below',
  dataGone:
    'The server’s data folder has been deleted or moved, so nothing more can be saved. The owner must back up now, before the server is stopped. Then start it again and restore.',
  wrongClock: (server: string, device: string): string =>
    `The server’s clock says ${server}, and this device’s says ${device}. Scores are dated by the server, so set whichever is wrong.`,

  sent: {
    title: 'What you have sent',
    waiting: 'Waiting for staff',
    saved: 'Accepted',
    declined: 'Declined',
    undone: 'Taken off the board',
    entered: (rank: number): string => `You are now in place ${number(rank)}`,
    climbed: (from: number, to: number): string =>
      `Up from place ${number(from)} to place ${number(to)}`,
    newBest: 'Your new best',
    bestStands: (value: string): string => `Your best of ${value} stands`,
    toBeat: (value: string): string => `Next to beat: ${value}`,
    inLeague: (league: string, points: number, rank: number): string =>
      `${league}: ${format.count(points, 'point', 'points')}, place ${number(rank)}`,
  },
  waiting: {
    photo: (name: string): string => `Photo from ${name}`,
    typedOn: (day: string): string => `Typed on ${day}`,
    title: (amount: number): string => `Scores to approve (${number(amount)})`,
    record: 'Would be a record',
    accept: (name: string): string => `Accept ${name}`,
    decline: (name: string): string => `Decline ${name}`,
    newName: 'New name',
    names: (amount: number): string => `This phone has used ${number(amount)} names`,
    acceptAll: 'Accept all',
    declineAll: 'Decline all',
    declinePhone: (amount: number): string => `Decline ${number(amount)} from this phone`,
    refused: (amount: number): string =>
      `The hall refused ${count(amount, 'score', 'scores')}. Accept one by itself to see why.`,
    declined: (amount: number): string => `${count(amount, 'score', 'scores')} declined.`,
    putBack: 'Return to the list',
  },
  bringIn: {
    offer:
      'This browser has scores of its own. Bring them into the shared hall, with their history? That is possible only while the shared hall is empty.',
    working: 'Bringing the scores in…',
    bring: 'Bring them in',
    decline: 'Not now',
  },

  guests: {
    title: 'For guests',
    trust: 'Trust regulars',
    trustNote:
      'Once a phone has had a score accepted, that player’s next ones go on at once. A score that would take first place still waits.',
    note: 'Note for guests',
    address: 'Address for guests',
    cards: 'Print a card for each machine',
    changed: (before: string, now: string): string =>
      `The address for guests has changed from ${before} to ${now}. Printed cards and bookmarks no longer work.`,
    newCards: 'Print new cards',
  },
  cards: {
    title: 'Cards for the machines',
    print: 'Print',
    invitation: 'Scan to send your score and see the leaders.',
  },
  devices: {
    title: 'Paired devices',
    unknown: 'A browser',
    thisOne: 'This device',
    paired: (when: string): string => `Paired ${when}`,
    edit: (name: string): string => `Change ${name}`,
    remove: 'Unpair',
    name: 'What to call the device',
    nameNote: 'History shows this beside each change that it makes.',
    role: 'Role',
    roles: { staff: 'Staff', owner: 'Owner' },
    roleNotes: {
      staff:
        'Staff enter, approve and correct scores, and run Mondays and races. They cannot change boards, players or settings.',
      owner: 'An owner can do everything, including restoring a backup and unpairing other owners.',
    },
    newTitle: 'Another device',
    add: 'Add a device',
    link: 'Pairing link',
    linkNotes: {
      staff: 'It pairs one device as staff, within an hour. Show it to nobody else.',
      owner: 'It pairs one device as an owner, within an hour. Show it to nobody else.',
    },
    stepDownNote:
      'This is the device that you are using. To make it an owner again you need another owner, or a restart of the server.',
    leaveTitle: 'Unpair the device that you are using?',
    leaveNote:
      'It becomes a guest at once. To pair it again you need a link from an owner, or a restart of the server.',
  },
  pair: {
    title: 'Pairing',
    working: 'Pairing this device…',
    failed: 'Not paired',
    noAnswer: 'The hall did not answer. Check the network, then try again.',
  },
};
