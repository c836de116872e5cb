#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HELP, readCommand } from './options.ts';
import { addressesOf, createAppServer, explainFailure } from './serve.ts';

// This file runs from dist/package/cli.
const APP_FOLDER = new URL('../../app', import.meta.url);
const MANIFEST = new URL('../../../package.json', import.meta.url);

function serve(host: string, port: number): void {
  createAppServer(fileURLToPath(APP_FOLDER))
    .on('error', (error) => stop(explainFailure(error, host, port), 1))
    .listen(port, host, () => {
      console.log(`Arcade Night is open at ${addressesOf(host, port).join('\n  and at ')}`);
      console.log('Press Ctrl+C to stop.');
    });
}

function stop(message: string, exitCode: number): void {
  console.error(`arcade-night: ${message}`);
  process.exitCode = exitCode;
}

const command = readCommand(process.argv.slice(2));
if (!command.ok) {
  stop(`${command.problem}\nRun "arcade-night --help" for the options.`, 2);
} else if (command.value.action === 'serve') {
  serve(command.value.host, command.value.port);
} else if (command.value.action === 'help') {
  console.log(HELP);
} else {
  const { version }: { version: string } = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  console.log(version);
}
