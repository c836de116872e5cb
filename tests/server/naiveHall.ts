const keyOf = (name: string) => name.toLowerCase();
const monthOf = (day: number) => new Date(day * 86_400_000).toISOString().slice(0, 7);

/** A hall with no cache and no index: every answer plays the whole log again, then filters and sorts a list of scores. */
export function createModel(today: () => number) {
  const log = [];
  /** Each person is the name that they came with, at an index that is their id. */
  const people: string[] = [];

  function counts(id: string) {
    const last = log.findLast((each) => each.reverses === id && counts(each.id));
    return !last || last.kind === 'put-back';
  }

  function play() {
    const scores = [];
    const bonuses = [];
    const [labels, into, banned] = [[...people], new Map(), new Set()];
    for (const change of log) {
      const { id, kind, reverses } = change;
      const setStands = (isAffected, stands) =>
        scores.filter(isAffected).forEach((score) => (score.stands = stands));
      if (counts(id) && change.clears) setStands(({ board }) => board === change.clears, false);
      scores.push(...(change.adds ?? []).map((score) => ({ ...score, stands: true })));
      if (!counts(id)) continue;
      if (reverses) {
        setStands(
          (score) => score.entry === reverses || score.id === reverses,
          kind === 'put-back',
        );
      }
      if (kind === 'remove') setStands((score) => change.removes.includes(score.id), false);
      if (kind === 'correct') {
        Object.assign(
          scores.find((score) => score.id === change.score),
          change.fields,
        );
      }
      if (kind === 'bonus') bonuses.push({ board: change.board, before: scores.length });
      if (kind === 'rename-player') labels[change.person] = keyOf(change.name);
      if (kind === 'merge-players') into.set(change.person, change.survivor);
      if (kind === 'ban') banned.add(change.person);
    }
    const survivor = (person) => (into.has(person) ? survivor(into.get(person)) : person);
    const owned = scores.map((score, order) => ({
      ...score,
      order,
      person: survivor(score.person),
    }));
    return { scores: owned, bonuses, labels, banned, survivor };
  }

  function personNamed(name: string) {
    const { scores, labels, survivor } = play();
    const hasScores = (person) => scores.some((score) => score.stands && score.person === person);
    const isRenamed = (person) =>
      log.some(
        (each) => each.kind === 'rename-player' && each.person === person && counts(each.id),
      );
    const named = [...labels.keys()].filter((person) => labels[person] === keyOf(name));
    const candidates = [...named.filter(isRenamed), ...named].map(survivor);
    return candidates.find(hasScores) ?? candidates[0] ?? people.push(keyOf(name)) - 1;
  }

  function rows(board: string, rule: string, period = 'all') {
    const { scores, bonuses, labels, banned } = play();
    const isInPeriod = ({ day }) =>
      period === 'all' ||
      (day !== null &&
        day <= today() &&
        (period === 'today' ? day === today() : monthOf(day) === monthOf(today())));
    const chosen = scores.filter(
      (score) =>
        score.stands && score.board === board && isInPeriod(score) && !banned.has(score.person),
    );
    const better = (a, b) =>
      (rule === 'fastest' ? a.value - b.value : b.value - a.value) || a.order - b.order;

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

  function imported({ sheets: [{ board, names, values }], add, clear, day }, rule: string) {
    const { scores, banned, labels, survivor } = play();
    const isBanned = (name) =>
      labels.some((label, person) => label === keyOf(name) && banned.has(survivor(person)));
    const file = names.flatMap((name, row) =>
      isBanned(name) ? [] : { board, day, person: personNamed(name), value: values[row] },
    );
    const kept = clear ? [] : scores.filter((score) => score.stands && score.board === board);
    if (rule !== 'total') {
      const isSame = (a, b) => a.person === b.person && a.value === b.value && a.day === b.day;
      return file.filter(
        (row, index) => ![...kept, ...file.slice(0, index)].some((other) => isSame(row, other)),
      );
    }
    if (add) return file;
    return [...new Set(file.map(({ person }) => person))].flatMap((person) => {
      const held = clear
        ? undefined
        : rows(board, rule).find((row) => row.person === person)?.value;
      const total = Math.max(
        ...file.filter((row) => row.person === person).map(({ value }) => value),
      );
      return total === held ? [] : { board, day, person, value: total - (held ?? 0) };
    });
  }

  /** Notes an intent that the hall has accepted. */
  function record(id: string, intent, ruleOfImport: string) {
    const { kind, board, name, value, entry, index } = intent;
    const target = index === undefined ? entry : `${entry}:${index}`;
    const one = (fields) => ({
      adds: [{ id, entry: id, board, person: personNamed(name), ...fields }],
    });
    const details = {
      score: () => one({ value, day: today() }),
      'set-total': () => one({ value: value - intent.was, day: null }),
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
            (score) => score.stands && score.board === board && score.person === personNamed(name),
          )
          .map((score) => score.id),
      }),
      'rename-player': () => ({ person: personNamed(intent.from), name }),
      'merge-players': () => ({
        person: personNamed(intent.from),
        survivor: personNamed(intent.to),
      }),
      ban: () => ({ person: personNamed(name) }),
    };
    log.push({ id, kind, board, ...(details[kind]?.() ?? { reverses: target }) });
  }

  return {
    today,
    record,
    knows: (id: string) => log.some((each) => each.id === id),
    scores: () => play().scores,
    latestBan: () => log.findLast(({ id, kind }) => kind === 'ban' && counts(id))?.id,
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
