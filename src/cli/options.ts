import { parseArgs } from 'node:util';
import { fail, ok, type Result } from '../domain/result.ts';

/** Saved data belongs to an address, so the port never moves by itself. */
const DEFAULT_PORT = 4747;
/** The sample has an address of its own, so that a browser keeps it apart from the real hall. */
const DEMO_PORT = 4750;
const THIS_COMPUTER = '127.0.0.1';
const EVERY_NETWORK = '0.0.0.0';

export const HELP = `Usage: arcade-night [--share | --demo] [options]

Serves Arcade Night: a word search, a score board and a pizza calculator.

  --port N          Port to listen on, 1 to 65535 (default ${DEFAULT_PORT})
  --host H          Address to listen on (default ${THIS_COMPUTER}: this computer only,
                    or with --share ${EVERY_NETWORK}: every network)
  --share           Keep one hall for the desk, the guests' phones and the TV
  --demo            Share a sample hall of made-up play, on port ${DEMO_PORT}. It is deleted
                    when you stop it, and your own hall is never touched
  --help            Show this help
  --version         Show the version

With --share:
  --data FOLDER     Where the hall and its daily backups lie (default: your data folder)
  --database URL    Keep the hall in PostgreSQL instead. ARCADE_NIGHT_DATABASE does the
                    same, and keeps the password off the command line
  --public-url URL  The address that guests use, behind a proxy

Without --share each browser keeps its own scores, by address, so use the same host and
port every time.`;

export interface ListenOptions {
  readonly port: number;
  readonly host: string;
}

export interface ShareOptions extends ListenOptions {
  readonly data: string | undefined;
  readonly database: string | undefined;
  /** It ends in a slash. */
  readonly publicUrl: string | undefined;
}

export type Command =
  | { readonly action: 'help' }
  | { readonly action: 'version' }
  | ({ readonly action: 'serve' } & ListenOptions)
  | ({ readonly action: 'share' | 'demo' } & ShareOptions);

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  share: { type: 'boolean' },
  demo: { type: 'boolean' },
  data: { type: 'string' },
  database: { type: 'string' },
  'public-url': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

export function readCommand(
  args: string[],
  environment: NodeJS.ProcessEnv = {},
): Result<Command, string> {
  let values: Values;
  try {
    ({ values } = parseArgs({ args, options: OPTIONS }));
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
  const { share, demo } = values;
  const port = values.port ?? String(demo ? DEMO_PORT : DEFAULT_PORT);
  const host = values.host ?? (share || demo ? EVERY_NETWORK : THIS_COMPUTER);
  if (values.help) return ok({ action: 'help' });
  if (values.version) return ok({ action: 'version' });
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
    return fail(`--port takes a whole number from 1 to 65535, not "${port}".`);
  }
  // Node would take an empty host to mean every network.
  if (host.trim() === '') return fail('--host takes a name or an address.');

  const listening = { port: Number(port), host };
  if (demo && (values.data ?? values.database) !== undefined) {
    return fail(
      '--demo keeps its sample in a temporary folder, and takes no --data or --database.',
    );
  }
  // The environment may name the real hall's database, which a sample must not open.
  if (demo) return readShareOptions(listening, values, {});
  if (share) return readShareOptions(listening, values, environment);
  const stray = (['data', 'database', 'public-url'] as const).find(
    (name) => values[name] !== undefined,
  );
  return stray ? fail(`--${stray} needs --share.`) : ok({ action: 'serve', ...listening });
}

function readShareOptions(
  listening: ListenOptions,
  values: Values,
  environment: NodeJS.ProcessEnv,
): Result<Command, string> {
  const { data, 'public-url': typedUrl } = values;
  const database = values.database ?? (environment.ARCADE_NIGHT_DATABASE || undefined);
  if (data?.trim() === '') return fail('--data takes a folder.');
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database)) {
    return fail(
      '--database takes the connection URL of a PostgreSQL database. For a folder, use --data.',
    );
  }

  const url = typedUrl === undefined ? undefined : URL.parse(typedUrl);
  if (url === null || (url && !/^https?:$/.test(url.protocol))) {
    return fail('--public-url takes a whole address, such as https://hall.example.org/.');
  }
  const publicUrl = url && url.origin + url.pathname.replace(/\/?$/, '/');
  return ok({ action: values.demo ? 'demo' : 'share', ...listening, data, database, publicUrl });
}
