import { format } from './format.ts';

const { number, count } = format;

export const sharing = {
  needsServer: 'This needs a shared hall: start Arcade Night with --share.',
  qrCode: 'QR code of the address below',

  sent: {
    title: 'What you have sent',
    waiting: 'Waiting for the attendant',
    saved: 'Accepted',
    declined: 'Declined',
    undone: 'Taken off the board',
  },
  waiting: {
    title: (amount: number): string => `Waiting list (${number(amount)})`,
    record: 'Would be a record',
    accept: (name: string): string => `Accept ${name}`,
    decline: (name: string): string => `Decline ${name}`,
  },
  bringIn: {
    offer: (boards: number): string =>
      `This browser has scores of its own, on ${count(boards, 'board', 'boards')}. Bring them into the shared hall? A name on both sides keeps the better value.`,
    bring: 'Bring them in',
    decline: 'Not now',
  },

  guests: {
    title: 'For guests',
    address: 'Address for guests',
    cards: 'Print a card for each machine',
  },
  cards: {
    title: 'Cards for the machines',
    print: 'Print',
    invitation: 'Scan to send your score and see the leaders.',
  },
  devices: {
    title: 'Attendants’ devices',
    unknown: 'A browser',
    thisOne: 'This one',
    paired: (when: string): string => `Paired ${when}`,
    remove: 'Unpair',
    add: 'Add a device',
    link: 'Pairing link',
    linkNote: 'It makes one device an attendant, once, within an hour. Show it to nobody else.',
    leaveTitle: 'Unpair this very device?',
    leaveNote:
      'It becomes a guest at once. To pair it again you need a link from another attendant, or a restart of the server.',
  },
  pair: {
    title: 'Pairing',
    working: 'Making this device an attendant…',
    failed: 'Not paired',
    noAnswer: 'The hall did not answer. Check the network, then try again.',
  },
};
