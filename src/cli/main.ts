#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { warn } from './messages.ts';
import { HELP, readCommand, type Command } from './options.ts';
import { serve } from './serve.ts';

// This file runs from dist/package/cli.
const APP_FOLDER = fileURLToPath(new URL('../../app', import.meta.url));
const MANIFEST = new URL('../../../package.json', import.meta.url);

async function run(command: Command): Promise<void> {
  if (command.action === 'serve' || command.action === 'share') {
    // Only a shared hall loads the database and the sockets.
    const opened = await (command.action === 'share'
      ? (await import('./share.ts')).share(command, APP_FOLDER)
      : serve(command, APP_FOLDER));
    if (!opened.ok) stop(opened.problem, 1);
  } else if (command.action === 'help') {
    console.log(HELP);
  } else {
    const { version }: { version: string } = JSON.parse(readFileSync(MANIFEST, 'utf8'));
    console.log(version);
  }
}

function stop(message: string, exitCode: number): void {
  warn(message);
  process.exitCode = exitCode;
}

const command = readCommand(process.argv.slice(2), process.env);
if (command.ok) await run(command.value);
else stop(`${command.problem}\nRun "arcade-night --help" for the options.`, 2);
