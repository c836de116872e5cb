import * as v from 'valibot';
import { momentSchema, type Format } from '../../domain/saved.ts';

export interface BegunImport {
  readonly at: number;
  /** The id of the import's entry in the ledger. Version 1 did not save it. */
  readonly id: string | null;
}

/** Written just before an import is saved and removed just after, so it outlives only a closed tab. */
export const IMPORTING_FORMAT: Format<BegunImport> = {
  key: 'importing',
  version: 2,
  schema: v.object({ at: momentSchema, id: v.nullable(v.string()) }),
  migrations: {
    1: v.pipe(
      momentSchema,
      v.transform((at) => ({ at, id: null })),
    ),
  },
};
