import { startPostgres } from '../support/postgres.js';

export async function setup() {
  const { url, stop } = await startPostgres();
  process.env.TEST_POSTGRES = url;
  return stop;
}
