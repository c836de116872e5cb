import { parseArgs } from 'node:util';
import { fail, ok, type Result } from '../domain/result.ts';

/** Saved data belongs to an address, so the port never moves by itself. */
const DEFAULT_PORT = 4747;
const DEFAULT_HOST = '127.0.0.1';

export const HELP = `Usage: arcade-night [--port N] [--host H]

Serves Arcade Night: a word search, a score board and a pizza calculator.

  --port N    Port to listen on, 1 to 65535 (default ${DEFAULT_PORT})
  --host H    Address to listen on (default ${DEFAULT_HOST}: this computer only).
              Use 0.0.0.0 to let in phones on the same network.
  --help      Show this help
  --version   Show the version

Browsers keep scores by address, so use the same host and port every time.`;

type Command =
  | { readonly action: 'help' | 'version' }
  | { readonly action: 'serve'; readonly port: number; readonly host: string };

const OPTIONS = {
  port: { type: 'string', default: String(DEFAULT_PORT) },
  host: { type: 'string', default: DEFAULT_HOST },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export function readCommand(args: string[]): Result<Command, string> {
  try {
    const { port, host, help, version } = parseArgs({ args, options: OPTIONS }).values;
    if (help) return ok({ action: 'help' });
    if (version) return ok({ action: 'version' });
    if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
      return fail(`--port takes a whole number from 1 to 65535, not "${port}".`);
    }
    // Node would take an empty host to mean every network.
    if (host.trim() === '') return fail('--host takes a name or an address.');
    return ok({ action: 'serve', port: Number(port), host });
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
}
