/** At ten seconds a slide, this many make two minutes. */
const MAX_LAP = 12;

/** However many leagues and pages of leaders there are, a lap keeps this many slides for boards. */
const KEPT_FOR_BOARDS = 4;
/** However busy the hall is, a lap keeps this many slides for boards that nobody has played today. */
const KEPT_FOR_QUIET_BOARDS = 2;

/** Everything that a wall has to show. */
export interface WallContents<Slide> {
  readonly leaders: readonly Slide[];
  readonly leagues: readonly Slide[];
  /** Each board has a slide for each of its periods. */
  readonly boards: readonly {
    readonly slides: readonly Slide[];
    readonly isPlayedToday: boolean;
  }[];
}

export function everySlide<Slide>({ leaders, leagues, boards }: WallContents<Slide>): Slide[] {
  return [...leaders, ...leagues, ...boards.flatMap(({ slides }) => slides)];
}

/** The slides of one lap. Laps count from 0, and what does not fit into one has its turn in the next ones. */
export function lapOf<Slide>(contents: WallContents<Slide>, lap: number): Slide[] {
  const all = everySlide(contents);
  if (all.length <= MAX_LAP) return all;

  const { leaders, leagues, boards } = contents;
  const played = boards.filter(({ isPlayedToday }) => isPlayedToday).map(({ slides }) => slides);
  const quiet = boards.filter(({ isPlayedToday }) => !isPlayedToday).map(({ slides }) => slides);

  const forHall = share(MAX_LAP, [...leaders, ...leagues], boards, KEPT_FOR_BOARDS);
  const forLeaders = share(forHall, leaders, leagues, Math.floor(forHall / 2));
  const forBoards = MAX_LAP - forHall;
  const forPlayed = share(forBoards, played, quiet, KEPT_FOR_QUIET_BOARDS);
  const alone = (slide: Slide): Slide[] => [slide];

  return [
    ...inTurn(leaders.map(alone), forLeaders, lap),
    ...inTurn(leagues.map(alone), forHall - forLeaders, lap),
    ...inTurn(played, forPlayed, lap),
    ...inTurn(quiet, forBoards - forPlayed, lap),
  ];
}

/** How many of the places go to the first group, if up to `kept` are kept for the second. */
function share(
  places: number,
  first: readonly unknown[],
  second: readonly unknown[],
  kept: number,
): number {
  return Math.min(first.length, places - Math.min(second.length, kept));
}

/** Goes on through the subjects where the lap before stopped. Each time a subject comes up, it shows its next slide. */
function inTurn<Slide>(
  subjects: readonly (readonly Slide[])[],
  places: number,
  lap: number,
): Slide[] {
  const count = Math.min(places, subjects.length);
  return Array.from({ length: count }, (_, place) => lap * count + place).flatMap((turn) => {
    const slides = subjects[turn % subjects.length] ?? [];
    return slides[Math.floor(turn / subjects.length) % slides.length] ?? [];
  });
}
