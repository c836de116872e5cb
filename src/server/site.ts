import compression from 'compression';
import express from 'express';
import type { ErrorRequestHandler, Request, RequestHandler, Router } from 'express';
import { STATUS_CODES } from 'node:http';
import { constants } from 'node:zlib';
import type { Language } from '../domain/language.ts';
import { PANEL_PATH } from '../domain/panels.ts';

/** The server does not know the visitor's choice of language, so the page speaks them all. */
const WORDS: Record<Language, { lost: string; home: string }> = {
  en: { lost: 'There is no page at this address.', home: 'Open Arcade Night' },
  hu: { lost: 'Ezen a címen nincs oldal.', home: 'Az Arcade Night megnyitása' },
  bn: { lost: 'এই ঠিকানায় কোনো পাতা নেই।', home: 'Arcade Night খুলুন' },
};
const HEADERS = {
  // The page carries its own policy, but this part counts only as a header.
  'Content-Security-Policy': "frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
};

const HASHED_FILES = { immutable: true, maxAge: '1y', redirect: false };

export const compress: RequestHandler = compression({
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

function notFoundPage(home: string): string {
  const lines = Object.entries(WORDS).map(
    ([language, words]) =>
      `<p lang="${language}">${words.lost}<br><a href="${home}">${words.home}</a></p>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Page not found · Arcade Night</title>
<style>
  body { margin: 15vh 1rem; font: 1.125rem/1.6 system-ui, sans-serif; text-align: center;
    background: #17122b; color: #f7f2ff; }
  a { color: #ffc24f; }
</style>
<main><h1>Arcade Night</h1>${lines.join('')}</main>
</html>`;
}
