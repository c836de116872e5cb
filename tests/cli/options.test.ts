import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCommand } from '../../src/cli/options.ts';
import { outcome } from '../domain/outcome.ts';

const run = (line: string) => outcome(readCommand(line.split(' ').filter(Boolean)));

test.each([
  ['', { action: 'serve', port: 4747, host: '127.0.0.1' }],
  ['--port 8080 --host 0.0.0.0', { action: 'serve', port: 8080, host: '0.0.0.0' }],
  ['--port=65535', { action: 'serve', port: 65_535, host: '127.0.0.1' }],
  ['--share', { action: 'share', port: 4747, host: '0.0.0.0' }],
  ['--share --host ::1 --data hall', { action: 'share', port: 4747, host: '::1', data: 'hall' }],
  [
    '--share --public-url https://hall.test/a',
    { action: 'share', port: 4747, host: '0.0.0.0', publicUrl: 'https://hall.test/a/' },
  ],
  ['--demo', { action: 'demo', port: 4750, host: '0.0.0.0' }],
  ['--demo --port 80 --host ::1', { action: 'demo', port: 80, host: '::1' }],
  ['--help', { action: 'help' }],
  ['-h --port nonsense', { action: 'help' }],
  ['--version', { action: 'version' }],
])('"arcade-night %s" is understood', (line, command) => {
  expect(run(line)).toEqual(command);
});

test.each([
  ['--port 0', '"0"'],
  ['--port 65536', '"65536"'],
  ['--port 80.5', '"80.5"'],
  ['--port', '--port'],
  ['--host=', '--host'],
  ['--prot 80', '--prot'],
  ['serve', 'serve'],
  ['--demo --data hall', '--demo'],
  ['--demo --share --database postgres://one', '--demo'],
  ['--data hall', '--share'],
  ['--share --database hall', '--database'],
  ['--share --public-url hall.test', '--public-url'],
])('"arcade-night %s" is refused with a message that names %s', (line, culprit) => {
  expect(run(line)).toContain(culprit);
});

test('the database can be named in the environment, and the flag wins', () => {
  const environment = { ARCADE_NIGHT_DATABASE: 'postgres://one' };
  const lines = [['--share'], ['--share', '--database', 'postgres://two'], [], ['--demo']];
  const databases = lines.map((args) => Object(outcome(readCommand(args, environment))).database);
  expect(databases).toEqual(['postgres://one', 'postgres://two', undefined, undefined]);
});

test('any arguments give a command or a message', () => {
  const word = fc.oneof(fc.constantFrom('--port', '--host', '--', '-v', '80'), fc.string());
  fc.assert(
    fc.property(fc.array(word, { maxLength: 4 }), (args) => {
      const result = readCommand(args);
      expect(result.ok ? result.value.action : result.problem).toMatch(/\w/);
    }),
  );
});
