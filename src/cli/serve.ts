import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import express from 'express';
import { createSite } from '../server/site.ts';

export function createAppServer(folder: string): Server {
  return createServer(express().disable('x-powered-by').use(createSite(folder)));
}

/** The addresses to type into a browser. */
export function addressesOf(host: string, port: number): string[] {
  const everyNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
  const hosts = host === '0.0.0.0' || host === '::' ? everyNetwork : [host];
  return hosts.map((name) => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`);
}

export function explainFailure(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return (
        `Port ${port} is already in use. If Arcade Night is running there, open it; otherwise ` +
        'stop the other program. Another --port works too, but starts with its own scores.'
      );
    case 'EACCES':
      return `Port ${port} needs more rights than you have. Choose a --port above 1023.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host ${host} is not an address of this computer.`;
    default:
      return error.message;
  }
}
