// Installs the package outside the checkout, as its users would, and tries both of its faces.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

const PORT = '4749';
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();

const SOURCES = {
  tarball(project) {
    run('.', 'npm', 'pack', '--silent', '--pack-destination', project);
    return join(project, `arcade-night-${version}.tgz`);
  },
  // Git installs what is committed, not the working tree.
  git: () => `git+${pathToFileURL('.').href}`,
};

function checkContents(project) {
  const installed = join(project, 'node_modules/arcade-night');
  assert.deepEqual(readdirSync(installed).toSorted(), ['README.md', 'dist', 'package.json']);
  assert.match(readFileSync(join(installed, 'dist/app/notices/scripts.md'), 'utf8'), /react-dom/);
  assert.ok(!readdirSync(join(project, 'node_modules')).includes('react'));
}

function checkLibrary(project) {
  const script = `const all = await import('arcade-night');
    const deep = await import('arcade-night/dist/package/cli/options.js').catch((error) => error.code);
    console.log(JSON.stringify([Object.keys(all), all.calculateDoughRequirement(4, 8), deep]));`;
  const pizza = ['CheeseCubeCoverage', 'DoughRequirement', 'LeftOverSlices', 'SauceRequirement'];
  assert.deepEqual(JSON.parse(run(project, 'node', '--input-type=module', '-e', script)), [
    [
      'addPlayer',
      'applyMondayBonus',
      ...pizza.map((name) => `calculate${name}`),
      'createScoreBoard',
      'removePlayer',
      'updateScore',
    ],
    1440,
    'ERR_PACKAGE_PATH_NOT_EXPORTED',
  ]);

  writeFileSync(
    join(project, 'use.mts'),
    `import { addPlayer, createScoreBoard, type ScoreBoard } from 'arcade-night';
    const board: ScoreBoard = createScoreBoard();
    // @ts-expect-error A score is a number.
    addPlayer(board, 'Rook', 'many');`,
  );
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022'];
  run(project, resolve('node_modules/.bin/tsc'), ...options, 'use.mts');
}

async function checkCommand(project) {
  const command = join(project, 'node_modules/.bin/arcade-night');
  const refusal = (...args) => {
    const { status, stderr } = spawnSync(command, args, { encoding: 'utf8', timeout: 10_000 });
    return `${status} ${stderr}`;
  };
  assert.equal(run(project, command, '--version'), version);
  assert.match(run(project, command, '--help'), /--port N/);
  assert.match(refusal('--prot', '1'), /^2 .*--prot/);

  const server = spawn(command, ['--port', PORT]);
  try {
    const [greeting] = await once(server.stdout, 'data');
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(greeting));
    assert.match(await (await fetch(address)).text(), /<title>Arcade Night/);
    assert.match(refusal('--port', PORT), /^1 .*already in use/);
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}

async function checkSharing(project) {
  const options = [
    '--share',
    '--host',
    '127.0.0.1',
    '--port',
    PORT,
    '--data',
    join(project, 'hall'),
  ];
  const server = spawn(join(project, 'node_modules/.bin/arcade-night'), options, {
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 60_000,
  });
  const ended = once(server, 'exit');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), ended]);
    assert.match(String(greeting), /^Desk link: http/m);
    assert.deepEqual(await (await fetch(`http://127.0.0.1:${PORT}/mode.json`)).json(), {
      shared: true,
    });
  } finally {
    server.kill();
    await ended;
  }
}

for (const [name, source] of Object.entries(SOURCES)) {
  await test(`the ${name} install gives the command and the nine functions`, async (context) => {
    const project = mkdtempSync(join(tmpdir(), 'arcade-night-'));
    context.after(() => rmSync(project, { recursive: true }));
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    run(project, 'npm', 'install', source(project));
    checkContents(project);
    checkLibrary(project);
    await checkCommand(project);
    await checkSharing(project);
  });
}
