import { STATUS_CODES } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Request, type Router } from 'express';
import { PANEL_PATH } from '../domain/panels.ts';
import { notFoundPage } from './notFoundPage.ts';

const HEADERS = {
  // The page carries its own policy, but this part counts only as a header.
  'Content-Security-Policy': "frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

const HASHED_FILES = { immutable: true, maxAge: '1y', redirect: false };

export const compress = compression({
  // A range counts the bytes of the file as it is on disk.
  filter: (request, response) =>
    response.statusCode !== 206 && compression.filter(request, response),
  // At the default quality, Brotli is no smaller than gzip.
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } },
});

/** Serves the built app in `folder`. It answers every request, so mount it after other routes. */
export function createSite(folder: string): Router {
  return express
    .Router()
    .use(compress, (_request, response, next) => {
      response.set(HEADERS);
      next();
    })
    .use('/assets', express.static(`${folder}/assets`, HASHED_FILES))
    .use(express.static(folder, { redirect: false }))
    .use((request, response) => {
      const home = wayHome(request);
      if (PANEL_PATH.test(request.path.slice(1))) response.redirect(`${home}#${request.url}`);
      else response.status(404).send(notFoundPage(home));
    })
    .use(refuse);
}

/** The link to the start page is relative, so that it works under a proxy's sub-path. */
function wayHome({ path }: Request): string {
  return '../'.repeat(path.split('/').length - 2) || './';
}

/** Express's own handler would log each bad request, and send its stack trace to the client. */
const refuse: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  if (response.headersSent) return next(error);
  const status = error.status ?? 500;
  response.status(status).set('Cache-Control', 'no-store').type('text').send(STATUS_CODES[status]);
};
