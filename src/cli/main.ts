#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Result } from '../domain/result.ts';
import { warn } from './messages.ts';
import { HELP, readCommand, type Command, type ListenOptions } from './options.ts';
import { serve } from './serve.ts';

// This file runs from dist/package/cli.
const APP_FOLDER = fileURLToPath(new URL('../../app', import.meta.url));
const MANIFEST = new URL('../../../package.json', import.meta.url);

async function run(command: Command): Promise<void> {
  if (command.action === 'help') {
    console.log(HELP);
  } else if (command.action === 'version') {
    const { version }: { version: string } = JSON.parse(readFileSync(MANIFEST, 'utf8'));
    console.log(version);
  } else {
    const opened = await open(command);
    if (!opened.ok) stop(opened.problem, 1);
  }
}

/** Only a shared hall loads the database and the sockets. */
async function open(command: Extract<Command, ListenOptions>): Promise<Result<null, string>> {
  if (command.action === 'share') return (await import('./share.ts')).share(command, APP_FOLDER);
  if (command.action === 'demo') return (await import('./demo.ts')).demo(command, APP_FOLDER);
  return serve(command, APP_FOLDER);
}

function stop(message: string, exitCode: number): void {
  warn(message);
  process.exitCode = exitCode;
}

const command = readCommand(process.argv.slice(2), process.env);
if (command.ok) await run(command.value);
else stop(`${command.problem}\nRun "arcade-night --help" for the options.`, 2);
