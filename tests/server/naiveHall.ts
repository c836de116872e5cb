const keyOf = (name: string) => name.toLowerCase();
const monthOf = (day: number) => new Date(day * 86_400_000).toISOString().slice(0, 7);
const dayAt = (time: number) => Math.floor((time - 5 * 3_600_000) / 86_400_000);

/** A hall with no memory and no index: every answer plays the whole log again, then filters and sorts a list of scores. */
export function createModel(now: () => number) {
  const log = [];
  /** Each person is the name that they came with, at an index that is their id. */
  const people: string[] = [];
  const today = () => dayAt(now());

  function play(changes = log) {
    function counts(id: string) {
      const last = changes.findLast((each) => each.reverses === id && counts(each.id));
      return !last || last.kind === 'put-back';
    }
    const scores = [];
    const bonuses = [];
    const [labels, renamed, into, banned] = [[...people], new Set(), new Map(), new Set()];
    for (const change of changes) {
      const { id, kind, reverses } = change;
      /** `goneBy` is the kind of change that took a score away. */
      const mark = (isAffected, goneBy) =>
        scores.filter(isAffected).forEach((score) => (score.goneBy = goneBy));
      if (counts(id) && change.clears) {
        mark(
          ({ board, goneBy }) => board === change.clears && (!goneBy || goneBy === 'whole'),
          'whole',
        );
      }
      scores.push(...(change.adds ?? []).map((score) => ({ ...score, first: score })));
      if (!counts(id)) continue;
      if (reverses) {
        const isWhole =
          kind === 'void' ||
          scores.some((score) => score.entry === reverses && score.id !== reverses);
        mark(
          (score) => score.entry === reverses || score.id === reverses,
          kind === 'put-back' ? undefined : isWhole ? 'whole' : 'itself',
        );
      }
      if (kind === 'remove') mark((score) => change.removes.includes(score.id), 'itself');
      if (kind === 'correct') {
        Object.assign(scores.find((score) => score.id === change.score) ?? {}, change.fields);
      }
      if (kind === 'bonus') bonuses.push({ board: change.board, before: scores.length });
      if (kind === 'rename-player') {
        labels[change.person] = keyOf(change.name);
        renamed.add(change.person);
      }
      if (kind === 'merge-players') into.set(change.person, change.survivor);
      if (kind === 'ban') banned.add(change.person);
    }
    const survivor = (person) => (into.has(person) ? survivor(into.get(person)) : person);
    const owned = scores.map((score, order) => ({
      ...score,
      order,
      stands: !score.goneBy,
      person: survivor(score.person),
    }));
    const hasScores = (person) => owned.some((score) => score.stands && score.person === person);

    /** Everyone to whom a name leads, those with scores first. */
    function named(name: string) {
      const ids = [...labels.keys()].filter((person) => labels[person] === keyOf(name));
      const candidates = [...ids.filter((person) => renamed.has(person)), ...ids].map(survivor);
      return [...candidates.filter(hasScores), ...candidates];
    }
    return { scores: owned, bonuses, labels, banned, survivor, hasScores, named, counts };
  }

  function personNamed(name: string, typedAt = now()) {
    const { survivor, named, hasScores, labels, banned } = play();
    const then = play(log.filter(({ at }) => at <= typedAt));
    const [earlier, holder] = [then.named(name)[0], named(name)[0]];
    const candidates = then.hasScores(earlier)
      ? [survivor(earlier), holder]
      : [holder, survivor(earlier)];
    const isTaken = (person) =>
      named(labels[person]).some(
        (other) => other !== person && (hasScores(other) || banned.has(other)),
      );
    const found = candidates.find(
      (person) => person !== undefined && (hasScores(person) || !isTaken(person)),
    );
    return found ?? people.push(keyOf(name)) - 1;
  }

  function rows(board: string, rule: string, period = 'all') {
    const { scores, bonuses, labels, banned } = play();
    const isInPeriod = ({ day }) =>
      period === 'all' ||
      (day !== null &&
        day <= today() &&
        (period === 'today' ? day === today() : monthOf(day) === monthOf(today())));
    const standing = scores.filter(
      (score) =>
        score.stands && score.board === board && isInPeriod(score) && !banned.has(score.person),
    );
    function isSupersededBy(score, total) {
      if (!total.isTotal || total.order <= score.order || total.person !== score.person) {
        return false;
      }
      const then = play(
        log.slice(
          0,
          log.findIndex(({ id }) => id === total.entry),
        ),
      );
      return then.scores[score.order]?.person === then.survivor(rawOwner(total));
    }
    const chosen = [];
    for (const score of standing.toReversed()) {
      if (!chosen.some((total) => isSupersededBy(score, total))) chosen.unshift(score);
    }
    const better = (a, b) =>
      (['fastest', 'lowest'].includes(rule) ? a.value - b.value : b.value - a.value) ||
      a.order - b.order;

    return [...new Set(chosen.map(({ person }) => person))]
      .map((person) => {
        const own = chosen.filter((score) => score.person === person);
        const bonus =
          100 * bonuses.filter((each) => each.board === board && own[0].order < each.before).length;
        const total = {
          ...(own.findLast(({ value }) => value !== 0) ?? own[0]),
          value: own.reduce((sum, { value }) => sum + value, bonus),
        };
        return { ...(rule === 'total' ? total : own.toSorted(better)[0]), name: labels[person] };
      })
      .toSorted(better);
  }

  /** Whose a score is, before any merge. */
  const rawOwner = (score) =>
    play(log.filter(({ kind }) => kind !== 'merge-players')).scores[score.order].person;

  function imported(
    { sheets: [{ board, names, values }], add, clear, day, again = add },
    rule: string,
  ) {
    const { scores, banned, labels, survivor } = play();
    const isBanned = (name) =>
      labels.some((label, person) => label === keyOf(name) && banned.has(survivor(person)));
    const file = names.flatMap((name, row) =>
      isBanned(name) ? [] : { board, day, person: personNamed(name), value: values[row] },
    );
    const entered = scores
      .filter((score) => score.board === board && score.goneBy !== 'whole' && !clear && !again)
      .map(({ first }) => ({ ...first, person: survivor(first.person) }));
    if (rule !== 'total' || add) {
      return file.filter((row) => {
        const match = entered.findIndex(
          (score) =>
            !score.isTotal && ['person', 'value', 'day'].every((key) => score[key] === row[key]),
        );
        return match < 0 || !entered.splice(match, 1);
      });
    }
    return [...new Set(file.map(({ person }) => person))].flatMap((person) => {
      const held = clear
        ? undefined
        : rows(board, rule).find((row) => row.person === person)?.value;
      const lastSet = entered.findLast((score) => score.isTotal && score.person === person)?.value;
      const value = Math.max(
        ...file.filter((row) => row.person === person).map((row) => row.value),
      );
      return value === held || value === lastSet
        ? []
        : { board, day, person, value, isTotal: true };
    });
  }

  /** Notes an intent that the hall has accepted. `at` is when it was typed. */
  function record(id: string, intent, ruleOfImport: string, at = now()) {
    const { kind, board, name, value, entry, index } = intent;
    const target = index === undefined ? entry : `${entry}:${index}`;
    const holder = (typed: string) => play().named(typed)[0];
    const details = {
      score: () => ({
        adds: [{ id, entry: id, board, value, person: personNamed(name, at), day: dayAt(at) }],
      }),
      'set-total': () => ({
        adds: [{ id, entry: id, board, value, person: holder(name), day: null, isTotal: true }],
      }),
      import: () => ({
        clears: intent.clear && intent.sheets[0].board,
        adds: imported(intent, ruleOfImport).map((score, row) => ({
          ...score,
          id: `${id}:${row}`,
          entry: id,
          index: row,
        })),
      }),
      correct() {
        const owner = play().scores.find((score) => score.id === target).person;
        const person = name ? personNamed(name) : owner;
        return {
          score: target,
          fields: { ...(value !== intent.was && { value }), ...(person !== owner && { person }) },
        };
      },
      remove: () => ({
        removes: play()
          .scores.filter(
            (score) => score.stands && score.board === board && score.person === holder(name),
          )
          .map((score) => score.id),
      }),
      'rename-player': () => ({ person: holder(intent.from), name }),
      'merge-players': () => ({ person: holder(intent.from), survivor: holder(intent.to) }),
      ban: () => ({ person: holder(name) }),
    };
    log.push({ id, kind, board, at, ...(details[kind]?.() ?? { reverses: target }) });
  }

  return {
    today,
    record,
    knows: (id: string) => log.some((each) => each.id === id),
    scores: () => play().scores,
    /** The latest change of a kind that still counts. */
    latest: (wanted: string) =>
      log.findLast(({ id, kind }) => kind === wanted && play().counts(id))?.id,
    reversibleChanges: () =>
      log
        .filter(({ kind, adds, reverses }) => !adds && !reverses && kind !== 'file-monday')
        .map(({ id }) => id),
    totalOf: (board: string, name: string) =>
      rows(board, 'total').find((row) => row.name === keyOf(name))?.value ?? 0,
    ranking: (board: string, rule: string, period: string) =>
      rows(board, rule, period)
        .map(({ name, value }) => `${name} ${value}`)
        .join(', '),
  };
}
