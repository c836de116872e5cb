import { io, type Socket } from 'socket.io-client';
import {
  PROTOCOL_VERSION,
  type DeviceMessages,
  type Handshake,
  type ServerMessages,
} from '../protocol/wire.ts';
import { askIsSharing } from './host.ts';

/** A reconnection that is quicker than this shows on no screen. */
const OFFLINE_AFTER_MS = 1500;
const FIRST_WAIT_MS = 100;
const MAX_WAIT_MS = 2000;
/** After this many failures in a row while HTTP works, something on the way must be blocking sockets. */
const FAILURES_IF_BLOCKED = 3;

export type SocketOutage = 'offline' | 'no-socket' | 'outdated';

/** Opens the socket to the server at `address`, opens it again whenever it is lost, and reports why it cannot. */
export function openSocket(
  address: string,
  secret: () => string,
  report: (outage: SocketOutage) => void,
): { socket: Socket<ServerMessages, DeviceMessages>; close: () => void } {
  const { origin, pathname } = new URL(address);
  const socket: Socket<ServerMessages, DeviceMessages> = io(origin, {
    path: `${pathname}socket.io/`,
    transports: ['websocket'],
    auth: (shake) => shake({ version: PROTOCOL_VERSION, secret: secret() } satisfies Handshake),
    forceNew: true,
    reconnection: false,
    timeout: 5000,
  });
  let grace: ReturnType<typeof setTimeout> | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let [wait, failures, isClosed] = [FIRST_WAIT_MS, 0, false];

  function failWith(outage: SocketOutage): void {
    clearTimeout(grace);
    report(outage);
  }

  /** HTTP is asked first, because Firefox delays a socket by up to a minute after others have failed. */
  async function reconnect(): Promise<void> {
    const isUp = await askIsSharing(address);
    if (isClosed) return;
    if (isUp) return void socket.connect();
    failures = 0;
    failWith('offline');
    tryLater();
  }

  /** The wait is partly random, so that a hall's phones do not all come back at one moment. */
  function tryLater(): void {
    clearTimeout(retry);
    retry = setTimeout(() => void reconnect(), wait * (0.5 + Math.random() / 2));
    wait = Math.min(wait * 2, MAX_WAIT_MS);
  }

  socket.on('connect', () => {
    clearTimeout(grace);
    [wait, failures] = [FIRST_WAIT_MS, 0];
  });
  socket.on('disconnect', () => {
    if (isClosed) return;
    grace = setTimeout(report, OFFLINE_AFTER_MS, 'offline');
    tryLater();
  });
  socket.on('connect_error', ({ message }) => {
    socket.close();
    if (message === 'outdated') return failWith(message);
    // A server that answers `too-fast` has been reached, and is only busy.
    failures = message === 'too-fast' ? 0 : failures + 1;
    failWith(failures >= FAILURES_IF_BLOCKED ? 'no-socket' : 'offline');
    tryLater();
  });

  return {
    socket,
    close() {
      isClosed = true;
      clearTimeout(retry);
      socket.close();
      failWith('offline');
    },
  };
}
