// One guest with 20 sockets, each with a secret of its own, who asks for as much as the limits allow.
import { setTimeout as pause } from 'node:timers/promises';
import { io } from 'socket.io-client';

const [address, load] = process.argv.slice(2);
const PAGE = { view: 'standings', board: 'all-time', limit: 100 };
/** This stays just within a socket's 1,500 messages a minute. */
const BETWEEN_MESSAGES_MS = 41;

const open = () =>
  io(address, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { version: 1, secret: crypto.randomUUID() },
  });

const watching = (count, keyOf) => (socket, guest) => {
  for (let index = 0; index < count; index += 1) socket.emit('watch', keyOf(guest * count + index));
};

const sending = (requestOf) => (socket, guest) => {
  let count = 0;
  const send = () => socket.emit('request', requestOf(guest, (count += 1)), () => {});
  setInterval(send, BETWEEN_MESSAGES_MS);
};

const LOADS = {
  pages: watching(700, (index) => JSON.stringify({ ...PAGE, offset: index % 9900 })),
  searches: watching(8, (index) => JSON.stringify({ ...PAGE, search: `guest ${index}` })),
  spellings: watching(700, (index) => JSON.stringify({ ...PAGE, noise: index })),
  reads: sending((_, count) => ({ type: 'read', query: { ...PAGE, search: `guest ${count}` } })),
  joins: sending((guest, count) => ({ type: 'join', race: 'r', name: `P${guest} ${count % 2}` })),
  scores: sending((guest, count) => ({
    type: 'append',
    role: 'guest',
    id: `s${count}`,
    intent: { kind: 'score', board: 'all-time', name: `Guest ${guest}`, value: count },
  })),
  async connections() {
    for (;;) {
      const socket = open();
      await new Promise((resolve) =>
        socket.once('connect', resolve).once('connect_error', resolve),
      );
      socket.close();
      await pause(BETWEEN_MESSAGES_MS);
    }
  },
};

process.on('disconnect', () => process.exit());
for (let guest = 0; guest < 20; guest += 1) void LOADS[load](open(), guest);
await pause(2000);
process.send('loading');
