import { isLesson } from '../game/modes.ts';
import { fail, ok, type Result } from '../result.ts';
import { nameKey } from '../scores/names.ts';
import type { Players } from '../scores/players.ts';
import { elapsedAt, MAX_RACERS, movesKey, type RaceRefusal } from './race.ts';
import type { NameNotice, NameRequest, Race, Seat } from './savedRace.ts';

/** An attendant is shown at most this many requests. A further one displaces the oldest. */
const MAX_NAME_REQUESTS = 50;

type Guest = Pick<Seat, 'name' | 'device'>;
type Changed = Result<Race, RaceRefusal>;

export function seatOf({ seats }: Race, device: string): Seat | undefined {
  return seats.find((seat) => seat.device === device);
}

export function seatNamed(seats: readonly Seat[], name: string): Seat | undefined {
  const key = nameKey(name);
  return seats.find((seat) => nameKey(seat.name) === key);
}

/** Whether the seat may have moves. They are stored under its name, so it then cannot be renamed or left. */
export function hasGame(race: Race, seat: Seat | undefined): boolean {
  return seat !== undefined && race.startsAt !== null && seat.status !== 'waiting';
}

/** Seats or renames a guest. A name that is taken or may be rude becomes a request to the attendant. */
export function join(race: Race, guest: Guest, mayBeRude: boolean, now: number): Changed {
  const own = seatOf(race, guest.device);
  if (own?.name === guest.name) return ok(withoutMessages(race, guest.device));
  if (hasGame(race, own)) return fail('race-on');
  if (seatNamed(race.removed, guest.name)) return fail('name-removed');

  const holder = seatNamed(race.seats, guest.name);
  const reason = holder && holder !== own ? 'taken' : mayBeRude && 'blocked';
  if (!reason) return giveNewSeat(race, guest, now);
  const cleared = withoutMessages(race, guest.device);
  return ok({ ...cleared, nameRequests: [...cleared.nameRequests, { ...guest, reason }] });
}

/** Gives up the device's seat, and its request for a name. */
export function leave(race: Race, device: string): Changed {
  return hasGame(race, seatOf(race, device)) ? fail('race-on') : ok(withoutGuest(race, device));
}

/** Gives a guest the name that they asked for. If it has a seat, that comes too, and its holder is told. */
export function grantName(race: Race, { name, device }: NameRequest, now: number): Changed {
  const others = withoutGuest(race, device);
  const held = seatNamed(others.seats, name);
  if (!held) return giveNewSeat(race, { name, device }, now);
  const seats = others.seats.map((seat) => (seat === held ? { ...seat, device } : seat));
  return ok(withNotice({ ...others, seats }, held, 'seat-given'));
}

export function refuseName(race: Race, request: NameRequest): Race {
  return withNotice(race, request, 'refused');
}

/** Withdraws each request that no longer means what the attendant is shown, and tells its guest. */
export function withoutOutdatedRequests(race: Race): Race {
  const isOutdated = ({ name, device, reason }: NameRequest, index: number): boolean => {
    const holder = seatNamed(race.seats, name);
    const isTaken = holder !== undefined && holder.device !== device;
    return (
      isTaken !== (reason === 'taken') ||
      hasGame(race, seatOf(race, device)) ||
      seatNamed(race.removed, name) !== undefined ||
      index < race.nameRequests.length - MAX_NAME_REQUESTS
    );
  };
  return race.nameRequests
    .filter(isOutdated)
    .reduce((next, request) => withNotice(next, request, 'outdated'), race);
}

/** After the results are final, this takes a name off the podium and leaves the hall's board as it is. */
export function removeRacer(race: Race, name: string): Race {
  const seat = seatNamed(race.seats, name);
  return seat ? setAside(race, seat) : race;
}

/** Removes the seats of players whom the hall has banned, even from final results. */
export function withoutBanned(race: Race, players: Players): Race {
  return race.seats.filter(({ name }) => isBanned(players, name)).reduce(setAside, race);
}

/** Gives each seat of a timed race the name that its player now has in the hall, unless another seat has it. */
export function withRenames(race: Race, players: Players): Race {
  if (isLesson(race)) return race;
  return race.seats.reduce((next, seat, place) => {
    const player = seat.player ?? players.find(seat.name);
    if (!player) return next;
    const name = players.nameOf(players.survivorOf(player));
    const isRenamed = name !== seat.name && !seatNamed([...next.seats, ...next.removed], name);
    if (seat.player && !isRenamed) return next;
    const rename = isRenamed && {
      name,
      playedAs: hasGame(race, seat) ? movesKey(seat) : undefined,
    };
    return { ...next, seats: next.seats.with(place, { ...seat, player, ...rename }) };
  }, race);
}

export function isBanned(players: Players, name: string): boolean {
  const player = players.banned.length > 0 ? players.find(name) : undefined;
  return player !== undefined && players.banOf(player) !== undefined;
}

/** Undoes a removal. If the guest has joined again under another name, that seat is removed instead. */
export function putRacerBack(race: Race, name: string): Changed {
  const seat = seatNamed(race.removed, name);
  if (!seat) return ok(race);
  const without = { ...race, removed: race.removed.filter((each) => each !== seat) };
  const newer = seatOf(race, seat.device);
  return withSeat(newer ? setAside(without, newer) : without, seat);
}

function giveNewSeat(race: Race, guest: Guest, now: number): Changed {
  const elapsed = elapsedAt(race, now);
  const isOver = race.endedAt !== null || race.finalAt !== null;
  const status = !isOver && (elapsed < 0 || isLesson(race)) ? 'racing' : 'waiting';
  return withSeat(race, { ...guest, seenAt: now, status, arrivedAfter: Math.max(0, elapsed) });
}

/** The new seat replaces any other that its device has. */
function withSeat(race: Race, seat: Seat): Changed {
  const others = withoutGuest(race, seat.device);
  if (others.seats.length >= MAX_RACERS) return fail('race-full');
  return ok({ ...others, seats: [...others.seats, seat] });
}

function setAside(race: Race, seat: Seat): Race {
  return { ...withoutGuest(race, seat.device), removed: [...race.removed, seat] };
}

function withNotice(race: Race, { name, device }: Guest, kind: NameNotice['kind']): Race {
  const cleared = withoutMessages(race, device);
  return { ...cleared, notices: [...cleared.notices, { name, device, kind }].slice(-MAX_RACERS) };
}

function withoutGuest(race: Race, device: string): Race {
  const seats = race.seats.filter((seat) => seat.device !== device);
  return { ...withoutMessages(race, device), seats };
}

/** Drops the device's request for a name, and its notice. */
function withoutMessages(race: Race, device: string): Race {
  return {
    ...race,
    nameRequests: race.nameRequests.filter((request) => request.device !== device),
    notices: race.notices.filter((notice) => notice.device !== device),
  };
}
