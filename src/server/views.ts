import { LEDGER_VIEWS } from '../ledger/views.ts';
import { RACE_VIEWS } from './race/views.ts';
import { DEVICE_VIEWS } from './sharing/devices.ts';
import { RESTORE_VIEWS } from './sharing/restore.ts';
import { WAITING_VIEWS } from './sharing/waitingList.ts';

/** Every view of a shared hall. Its own `hall`, `receipt`, `leagues` and `league` take the place of the ledger's. */
export const VIEWS = {
  ...LEDGER_VIEWS,
  ...DEVICE_VIEWS,
  ...RESTORE_VIEWS,
  ...WAITING_VIEWS,
  ...RACE_VIEWS,
};
