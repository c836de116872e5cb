import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Router,
} from 'express';
import * as v from 'valibot';
import { LARGEST_BACKUP_BYTES } from '../domain/backup.ts';
import { fail, ok } from '../domain/result.ts';
import { readLedger } from '../domain/scores/readLedger.ts';
import { isAtLeast, type Role } from '../domain/sharing/roles.ts';
import type { HallProblem, Outcome } from '../ledger/outcome.ts';
import { LARGEST_MESSAGE_BYTES } from '../protocol/wire.ts';
import type { Limits } from './sharing/rateLimits.ts';
import { pairDevice } from './sharing/devices.ts';
import { parseRequest } from './requests.ts';
import { callerIn, type ServerContext } from './context.ts';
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

const statusOf = (outcome: Outcome<unknown>): number =>
  outcome.ok ? 200 : (STATUSES[outcome.problem] ?? 409);

/** The routes for pairing, and for what is too large for the socket. They use no cookie, which another site could borrow. */
export function createApi(server: ServerContext, limits: Limits): Router {
  const { keeper } = server;

  /** The role is checked before the body is read, so that a guest cannot make the server hold a large one. */
  const only =
    (role: Role): RequestHandler =>
    async (request, response, next) => {
      const device = deviceOf(request);
      const check = await keeper.read(async (_, reader) => {
        const caller = await callerIn(reader, device);
        const isWithinLimit =
          caller.role !== 'guest' ||
          (await limits('HTTP requests from an address', request.ip ?? ''));
        if (!isWithinLimit) return fail('too-fast');
        return device && isAtLeast(caller.role, role) ? ok(null) : fail('not-allowed');
      });
      if (check.ok) next();
      else response.status(statusOf(check)).set('Connection', 'close').json(check);
    };

  const small = express.json({ limit: LARGEST_MESSAGE_BYTES });
  const large = express.json({ limit: LARGEST_BACKUP_BYTES });

  return express
    .Router()
    .use(['/mode.json', '/api'], (_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/mode.json', (_request, response) => void response.json({ shared: true }))
    .post(
      '/api/pair',
      only('guest'),
      small,
      answer(async (request) => {
        const code: unknown = request.body?.code;
        if (!v.is(secretSchema, code)) return fail('bad-link');
        return pairDevice(server, deviceOf(request), code, request.get('User-Agent') ?? '');
      }),
    )
    .post(
      '/api/request',
      only('staff'),
      large,
      answer(async (request) => {
        const parsed = parseRequest(request.body);
        return parsed.ok ? parsed.value.handle(server, deviceOf(request)) : parsed;
      }),
    )
    .get(
      '/api/ledger',
      only('owner'),
      compress,
      answer(() => keeper.entries()),
    )
    .put(
      '/api/ledger',
      only('owner'),
      large,
      answer(async (request) => {
        const entries = readLedger(request.body);
        return entries.ok
          ? keeper.restore(entries.value)
          : fail(entries.problem === 'newer' ? 'outdated' : 'malformed');
      }),
    )
    .use('/api', refuseBody);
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
  _request,
  response,
  _next,
) => {
  response.status(status).json(fail('malformed'));
};
