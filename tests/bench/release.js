import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The release against which some measures are taken. */
export const RELEASE = '81fbcc4';

/** Gives `work` the address of that release's app and the path of its command. It is built from git on first use. */
export async function withRelease(work) {
  const folder = join(tmpdir(), `arcade-night-${RELEASE}`);
  const main = join(folder, 'dist/package/cli/main.js');
  if (!existsSync(main)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${RELEASE} | tar -x -C "${folder}"`);
    execSync('npm ci --ignore-scripts && npm run build', { cwd: folder });
  }
  const { createAppServer } = await import(pathToFileURL(join(main, '../serve.js')).href);
  const server = createAppServer(join(folder, 'dist/app')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await work({ app: `http://127.0.0.1:${server.address().port}/`, main });
  } finally {
    server.close();
  }
}
