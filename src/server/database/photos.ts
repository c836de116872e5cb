import type { Sql } from './migrations.ts';

/** The photos of waiting scores, by the score's id. They are stored as base64, which both databases treat alike. */
export interface Photos {
  readonly ids: () => Promise<string[]>;
  readonly get: (id: string) => Promise<Buffer | undefined>;
  /** A score keeps its first photo, so that what the desk has seen cannot change. */
  readonly add: (id: string, jpeg: Buffer) => Promise<unknown>;
  readonly keepOnly: (ids: readonly string[]) => Promise<unknown>;
}

export function photosIn(db: Sql): Photos {
  return {
    ids: async () =>
      (await db.selectFrom('photos').select('id').orderBy('id').execute()).map(({ id }) => id),
    async get(id) {
      const row = await db
        .selectFrom('photos')
        .select('jpeg')
        .where('id', '=', id)
        .executeTakeFirst();
      return row && Buffer.from(row.jpeg, 'base64');
    },
    add: (id, jpeg) =>
      db
        .insertInto('photos')
        .values({ id, jpeg: jpeg.toString('base64') })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    keepOnly: (ids) =>
      db
        .deleteFrom('photos')
        .$if(ids.length > 0, (query) => query.where('id', 'not in', ids))
        .execute(),
  };
}
