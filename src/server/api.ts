import { pipeline } from 'node:stream/promises';
import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  type Router,
} from 'express';
import * as v from 'valibot';
import { MAX_BACKUP_BYTES } from '../domain/backup.ts';
import { jsonInParts } from '../domain/lists.ts';
import { fail, ok } from '../domain/result.ts';
import { MAX_PHOTO_BYTES } from '../domain/sharing/photo.ts';
import { isAtLeast, type Role } from '../domain/sharing/roles.ts';
import type { HallProblem, Outcome } from '../ledger/outcome.ts';
import { MAX_MESSAGE_BYTES } from '../protocol/wire.ts';
import type { Limits } from './sharing/rateLimits.ts';
import { pairDevice } from './sharing/devices.ts';
import { restoreLedger } from './sharing/restore.ts';
import { addPhoto } from './sharing/waitingList.ts';
import { parseRequest } from './requests.ts';
import { atOnce, currentCaller, type ServerContext } from './context.ts';
import { hashOf, secretSchema } from './sharing/secrets.ts';
import { compress } from './site.ts';

const STATUSES: Partial<Record<HallProblem, number>> = {
  malformed: 400,
  'not-allowed': 403,
  'bad-link': 403,
  'too-fast': 429,
  'server-failed': 503,
  'server-full': 507,
};

/** Staff send lists of waiting scores and a lesson's words. Only owners send imports. */
const JSON_READERS: Record<Role, RequestHandler> = {
  guest: express.json({ limit: MAX_MESSAGE_BYTES }),
  staff: express.json({ limit: '1mb' }),
  owner: express.json({ limit: '128mb' }),
};

const restoreOptions = v.object({
  replaces: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number))),
  copy: v.optional(v.literal('no')),
});

const statusOf = (outcome: Outcome<unknown>): number =>
  outcome.ok ? 200 : (STATUSES[outcome.problem] ?? 409);

/** The routes for pairing, and for what is too large for the socket. They use no cookie, which another site could borrow. */
export function createApi(server: ServerContext, limits: Limits): Router {
  async function checkRole(request: Request, needed: Role): Promise<Outcome<Role>> {
    const caller = await currentCaller(server, deviceOf(request), 'guest');
    if (!caller.ok) return caller;
    const { device, role } = caller.value;
    if (role === 'guest' && !(await limits('HTTP requests from an address', request.ip ?? ''))) {
      return fail('too-fast');
    }
    return device && isAtLeast(role, needed) ? ok(role) : fail('not-allowed');
  }

  /** The role is checked before the body is read, so that a guest cannot make the server hold a large one. */
  const only =
    (role: Role, { readsJson = false } = {}): RequestHandler =>
    async (request, response, next) => {
      const check = await checkRole(request, role);
      if (!check.ok) response.status(statusOf(check)).set('Connection', 'close').json(check);
      else if (readsJson) await JSON_READERS[check.value](request, response, next);
      else next();
    };

  return express
    .Router()
    .use(['/mode.json', '/api'], (_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/mode.json', (_request, response) => void response.json({ shared: true }))
    .post(
      '/api/pair',
      only('guest', { readsJson: true }),
      answer(async (request) => {
        const code: unknown = request.body?.code;
        if (!v.is(secretSchema, code)) return fail('bad-link');
        return pairDevice(server, deviceOf(request), code, request.get('User-Agent') ?? '');
      }),
    )
    .post(
      '/api/request',
      only('staff', { readsJson: true }),
      answer(async (request) => {
        const parsed = parseRequest(request.body);
        return parsed.ok ? parsed.value.handle(server, deviceOf(request), atOnce) : parsed;
      }),
    )
    .put(
      '/api/photos/:id',
      only('guest'),
      express.raw({ type: () => true, limit: MAX_PHOTO_BYTES, inflate: false }),
      answer((request) =>
        addPhoto(server, deviceOf(request), String(request.params.id), request.body),
      ),
    )
    .get('/api/photos/:id', only('staff'), (request, response) =>
      sendPhoto(server, String(request.params.id), response),
    )
    .get(
      '/api/backups',
      only('owner'),
      answer(async () => ok((await server.backups?.list()) ?? [])),
    )
    .get('/api/backups/:name', only('owner'), (request, response) =>
      sendBackup(server, String(request.params.name), response),
    )
    .get('/api/ledger', only('owner'), compress, (_request, response) =>
      sendLedger(server, response),
    )
    .put(
      '/api/ledger',
      only('owner'),
      express.json({ type: () => true, limit: MAX_BACKUP_BYTES }),
      answer(async (request) => {
        const options = v.safeParse(restoreOptions, request.query);
        if (!options.success || !Array.isArray(request.body)) return fail('malformed');
        return restoreLedger(server, request.body, {
          device: deviceOf(request),
          hasLeft: () => request.socket.destroyed,
          replaces: options.output.replaces,
          withoutCopy: options.output.copy === 'no',
        });
      }),
    )
    .use('/api', refuseBody);
}

/** Whatever the bytes hold, no browser may take them for anything but an image. */
async function sendPhoto({ store }: ServerContext, id: string, response: Response): Promise<void> {
  const photo = await store.read(async ({ reader }) => {
    const jpeg = await reader.photos.get(id);
    return jpeg ? ok(jpeg) : fail('overtaken');
  });
  if (!photo.ok) return void response.status(statusOf(photo)).json(photo);
  response
    .set({ 'X-Content-Type-Options': 'nosniff', 'Content-Security-Policy': 'sandbox' })
    .type('jpeg')
    .send(photo.value);
}

async function sendBackup(
  { backups }: ServerContext,
  name: string,
  response: Response,
): Promise<void> {
  const file = await backups?.read(name);
  if (file) response.type('application/octet-stream').send(file);
  else response.status(404).json(fail('overtaken'));
}

async function sendLedger({ store }: ServerContext, response: Response): Promise<void> {
  const entries = await store.read(({ hall }) => ok([...hall.entries]));
  if (!entries.ok) return void response.json(entries);
  // The only failure left is that the caller has gone.
  await pipeline(answerInParts(entries.value), response.type('json')).catch(() => {});
}

/** A hall can grow past the longest text that fits in memory. */
function* answerInParts(entries: readonly unknown[]): Generator<string> {
  yield '{"value":[';
  yield* jsonInParts(entries, ',');
  yield '],"ok":true}';
}

function answer(work: (request: Request) => Promise<Outcome<unknown>>): RequestHandler {
  return async (request, response) => {
    const outcome = await work(request);
    response.status(statusOf(outcome)).json(outcome);
  };
}

/** The id of the calling device, or an empty text if it sent no well-formed secret. */
function deviceOf(request: Request): string {
  const secret = request.get('Authorization')?.replace(/^Bearer /, '');
  return v.is(secretSchema, secret) ? hashOf(secret) : '';
}

const refuseBody: ErrorRequestHandler = (
  { status = 500 }: { status?: number },
  request,
  response,
  _next,
) => {
  const isTooLargeHall = status === 413 && request.path === '/ledger';
  response.status(status).json(fail(isTooLargeHall ? 'hall-full' : 'malformed'));
};
