// The least that a server can do: it hands each request's page to everyone.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer().listen(0, '127.0.0.1', () => process.send(http.address().port));
const io = new Server(http, { transports: ['websocket'] });
io.on('connection', (socket) => socket.on('request', (page) => io.emit('page', ...page)));
process.on('disconnect', () => process.exit());
