import { format } from './format.ts';

const { number, signed, count, dateTime, day } = format;

const playerCount = (amount: number): string => count(amount, 'player', 'players');

export const scores = {
  titles: { 'all-time': 'Hall of fame', monday: 'Monday board' },
  boards: { 'all-time': 'All-time', monday: 'Monday' },
  mondayOf: (date: number): string => `Monday of ${day(date)}`,
  boardList: 'Boards',
  allBoards: 'All boards',
  findBoard: 'Find a board',
  noBoardMatch: 'No board has that in its name.',
  hidden: 'hidden',
  hiddenNote: 'This board is hidden from the wall and from guests.',
  noBoardTitle: 'No such board',
  noBoard: 'This hall shows no board at this address. It may be hidden, or belong to another hall.',
  allPlayers: 'Players',
  boardHasGone: (name: string): string =>
    `The hall no longer has the board ${name}, so its first board is shown.`,
  toScores: 'Go to the scores',
  backToBoard: 'Back to the board',
  photo: {
    label: 'Photo',
    remove: 'Remove the picture',
    chosen: 'Your picture goes with the score.',
    sending: 'Sending your picture…',
    unreadable:
      'That file is not a picture that this phone can read. Choose another, or send the score without one.',
    'left-behind': 'The picture could not be sent, so your score goes without it.',
  },
  youHave: (value: string): string => `You have ${value} on this board.`,
  notYou: 'Not you?',
  openWall: 'Wall display',
  manage: 'Manage',

  rules: { best: 'Best score', total: 'Total', fastest: 'Fastest time', lowest: 'Lowest score' },
  ruleNotes: {
    best: 'Each player’s highest score counts.',
    total: 'Each player’s points add up.',
    fastest: 'Each player’s lowest time counts.',
    lowest: 'Each player’s lowest number counts: strokes, moves or places.',
  },
  newBoard: {
    open: 'New board',
    title: 'A board for a machine',
    name: 'Board name',
    rule: 'What counts',
    create: 'Create board',
  },

  ranking: 'Ranking',
  headers: { rank: 'Rank', name: 'Name', score: 'Score' },
  actions: 'Actions',
  search: 'Search',
  period: 'Period',
  periods: { today: 'Today', month: 'This month', all: 'All time' },
  empty: {
    today: 'No score yet today. The first one takes the top spot.',
    month: 'No score yet this month. The first one takes the top spot.',
    all: 'Nobody is on this board yet. The first score takes the top spot.',
  },
  removeInAllTime:
    'To remove a player from this board, choose All time. To correct one score, open the player.',
  noMatch: 'No name on this board has that in it.',
  range: (first: number, last: number, total: number): string =>
    `${number(first)}–${number(last)} of ${playerCount(total)}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
  remove: (name: string): string => `Remove ${name}`,

  player: 'Player',
  points: 'Points',
  time: 'Time',
  add: 'Add',
  send: 'Send score',
  readAs: (value: string): string => `Read as ${value}`,
  known: {
    lowest: (name: string, value: string): string =>
      `${name}’s best is ${value}. It stands unless this is lower.`,
    total: (name: string, value: string): string =>
      `${name} has ${value}. The points are added to that.`,
    best: (name: string, value: string): string =>
      `${name}’s best is ${value}. It stands unless this is higher.`,
    fastest: (name: string, value: string): string =>
      `${name}’s best is ${value}. It stands unless this is faster.`,
    guest: (name: string, value: string): string =>
      `${name} already has ${value} on this board. If that is not you, add a letter or a nickname.`,
  },
  minus: 'Minus sign',
  similar: (names: string): string => `A new name. The hall already has: ${names}`,
  isBanned: (name: string): string => `${name} is banned, so this score would be refused.`,
  invalidDrafts: {
    title: (board: string): string =>
      `Not entered on ${board}. Correct it here, or carry on typing.`,
    name: 'Whose entry',
    value: 'What they scored',
    enter: 'Enter it',
    drop: 'Throw it away',
  },
  saving: (amount: number): string => `Saving ${count(amount, 'score', 'scores')}…`,
  notSaved: (score: string): string => `Not saved (${score})`,
  save: 'Save',
  saved: 'Saved',
  retry: 'Try again',
  sendHere: 'Send to this hall',
  dismiss: 'Dismiss',
  outbox: {
    title: 'Waiting to be sent',
    note: (amount: number): string =>
      `Kept on this device until the hall answers: ${count(amount, 'score', 'scores')}. Nothing needs typing again.`,
    delete: (name: string): string => `Delete the unsent score of ${name}`,
  },
  damage: {
    found: (amount: number): string =>
      `The stored hall has ${count(amount, 'damaged change', 'damaged changes')}, which the boards leave out. It may have been a score, a ban or the hiding of a board. Check the boards, or restore a backup.`,
    guests: 'Guests see nothing until the owner has done so.',
    acknowledge: 'I have checked the boards',
    closed: 'Closed for a moment',
  },
  wordSearch: 'Word search',
  nameProblems: {
    'no-name': 'Enter a name.',
    'long-name': 'A name can have up to 60 characters, with no long chains of accents or emoji.',
  },
  timeProblems: {
    empty: 'Enter a time.',
    'not-a-time': 'This is not a time. Write it like 1:23.456.',
    'over-59': 'Minutes and seconds go up to 59.',
    'not-positive': 'A time must be above zero.',
    'too-large': 'A time must be under 1,000 hours.',
  },
  problems: {
    malformed: 'The hall could not read this change. Nothing was changed.',
    'out-of-range':
      'A score would be too large: the limit is 9,007,199,254,740,991 either side of zero. Nothing was changed.',
    'board-full':
      'A board holds up to 100,000 players, and this would pass that. Nothing was changed.',
    'hall-full':
      'An import can take a hall to 1,000,000 scores, and a restore to 512 MB. This would pass that. Nothing was changed.',
    'too-many-boards': 'A hall has up to 200 boards. Nothing was changed.',
    'too-many-leagues': 'A hall holds up to 500 leagues. Nothing was changed.',
    'league-gone': 'That league is no longer there. Nothing was changed.',
    'board-gone': 'The hall no longer shows that board. Nothing was changed.',
    'other-hall':
      'This was typed for another hall than the one that is open now. It is sent by itself when that hall is restored.',
    'board-name-taken': 'Another board has that name. It may be a hidden one.',
    'league-open': 'The league’s last round has not begun, or a score of it awaits approval.',
    'board-in-league':
      'That would leave a league with no boards. Give the league another board, or undo the league first.',
    'has-scores': 'That board has scores, so it stays, and so does its rule. You can hide it.',
    'player-gone': 'That player has just been renamed or removed. Nothing was changed.',
    'name-taken': 'Another player has that name now. Rename one of them, or merge the two.',
    'player-banned': 'That player is banned. Lift the ban first.',
    'name-unusable': 'That name cannot be used here. Choose another.',
    'wrong-kind': 'That would mix points and times on one board. Nothing was changed.',
    'dated-totals':
      'Totals count for All time only, so they cannot have a day. Nothing was changed.',
    'game-counted': 'The points of that word search are on the board already.',
    'bonus-repeated': 'This Monday has already had its bonus.',
    'nobody-there': 'Nobody is on the Monday board yet.',
    unchanged: 'That is how it is already. Nothing was changed.',
    overtaken: 'Someone else changed this first, so nothing was done. Look at it, then try again.',
    'not-loaded': 'The score board could not be loaded. Check the connection, then reload.',
    offline:
      'No connection to the hall. Scores can still be entered, and are sent when it is back. Everything else has to wait.',
    'no-socket':
      'The server answers, but live updates cannot get through. This network or a proxy is blocking WebSockets, or the server needs --public-url. Try another network, or tell the hall’s owner.',
    cancelled:
      'You stopped waiting, and the hall may have saved this all the same. Trying again counts it only once.',
    closed:
      'The hall’s owner has to look at its scores first. They will be back here by themselves.',
    'not-allowed': 'This device is not allowed to do that. Ask the hall’s owner.',
    'bad-link':
      'This link has been used, is over an hour old, or belongs to another hall. Ask an owner for a new one, or restart the server to get one.',
    'no-race': 'That race is no longer open.',
    'race-on': 'A race is under way. End it first.',
    'race-full': 'A race takes up to 200 players, and this one is full.',
    'no-racers': 'Nobody has joined yet.',
    'name-removed': 'That name cannot be used here. Choose another.',
    'too-fast': 'That was too much at once. Wait a moment, then try again.',
    'waiting-list-full': 'Too many scores are waiting. Ask staff to look at them, then try again.',
    'server-full': 'The server’s disk is full, so nothing was saved. Earlier scores are safe.',
    'server-failed': 'The server’s database does not answer, so nothing was saved.',
    outdated: 'The server runs another version of Arcade Night. Reload to get it.',
  },

  history: {
    title: 'History',
    board: 'Board',
    everyBoard: 'Every board',
    player: 'Player’s name',
    newer: 'Newer',
    older: 'Older',
    undo: 'Undo',
    redo: 'Redo',
    takeBack: 'Take back',
    putBack: 'Put back',
    'take-back': (what: string): string => `Taken back: ${what}`,
    'put-back': (what: string): string => `Put back: ${what}`,
    correct: (name: string, was: string, value: string): string =>
      `${name}: ${was} corrected to ${value}`,
    giveScore: (from: string, was: string, to: string, value: string): string =>
      `${from}’s ${was} corrected to ${to}’s ${value}`,
    setTotal: (name: string, was: string, value: string): string =>
      `${name}: total set from ${was} to ${value}`,
    ban: (name: string): string => `${name} banned`,
    nothing: 'No changes yet.',
    nothingFor: (name: string): string => `No change names ${name}. Type the whole name.`,
    nothingToUndo: 'Nothing to undo.',
    undone: (at: number): string => `Undone ${dateTime(at)}`,
    corrected: 'corrected',
    superseded: 'All time stays, as the total was set later',
    late: 'came late',
    boards: (amount: number): string => count(amount, 'board', 'boards'),
    fixed: {
      'has-scores': 'Cannot be undone while it has scores',
      'owner-only': 'Only the owner can undo this',
      removed: 'Can be put back on the player’s page',
      'only-text': 'From version 1: cannot be taken back',
    },
    points: (name: string, points: number, score: number): string =>
      `${name} ${signed(points)}, now ${number(score)}`,
    firstScore: (name: string, value: string): string => `${name}: ${value}`,
    newBest: (name: string, value: string): string => `${name}: ${value}, a new best`,
    bestStands: (name: string, value: string, best: string): string =>
      `${name}: ${value}. The best of ${best} stands`,
    game: (name: string, points: number): string =>
      `${name} ${signed(points)} from the word search`,
    replace: (name: string, was: string, value: string): string =>
      `${name}: ${was} replaced with ${value}`,
    remove: (name: string, value: string): string => `${name} removed, with ${value}`,
    rename: (from: string, to: string): string => `${from} renamed to ${to}`,
    merge: (from: string, into: string): string => `${from} merged into ${into}`,
    bonus: (amount: number): string => `Monday bonus for ${playerCount(amount)}`,
    'new-monday': (amount: number): string => `New Monday, after one with ${playerCount(amount)}`,
    import: (amount: number): string => `${count(amount, 'score', 'scores')} imported`,
    race: (amount: number): string => `Race results of ${playerCount(amount)}`,
    'brought-in': (amount: number): string => `${playerCount(amount)} brought in from a browser`,
    newBoard: (name: string): string => `Board ${name} created`,
    renameBoard: (name: string): string => `Board renamed to ${name}`,
    boardRule: (rule: string): string => `Rule changed to ${rule}`,
    moveBoard: (place: number): string => `Board moved to place ${number(place)}`,
    hideBoard: 'Board hidden',
    showBoard: 'Board shown again',
    hallName: (name: string): string => `Hall named ${name}`,
    setUp: (amount: number): string => `${count(amount, 'board', 'boards')} added`,
    note: 'Note for guests changed',
    trust: (isOn: boolean): string => `Trust regulars switched ${isOn ? 'on' : 'off'}`,
    trusted: 'from a regular, without approval',
    newLeague: (name: string): string => `League made: ${name}`,
    crown: (name: string): string => `Champion crowned: ${name}`,
    editLeague: (name: string): string => `League changed: ${name}`,
    hideLeague: (name: string): string => `League hidden: ${name}`,
    showLeague: (name: string): string => `League shown again: ${name}`,
    damageSeen: 'Damaged changes acknowledged',
    noHallName: 'The hall’s name removed',
    timeZone: (zone: string): string => `Time zone set to ${zone}`,
  },

  monday: {
    title: 'End of the day',
    bonus: 'Apply Monday bonus',
    neverApplied: 'The bonus adds 100 to every score. Not applied yet.',
    lastApplied: (at: number): string =>
      `The bonus adds 100 to every score. Last applied ${dateTime(at)}.`,
    againTitle: 'Apply the bonus again?',
    againNote: 'This Monday has already had it. Everyone would get another 100.',
    again: 'Apply it again',
    startNew: 'Start a new Monday',
    overdue: (date: number): string =>
      `These scores date from ${day(date)}. File them before you enter new ones?`,
    file: 'File them and start afresh',
    past: 'Past Mondays',
    nonePast: 'None yet. When a new Monday starts, the one before is kept here with its standings.',
    open: (amount: number): string => `Open the board: ${playerCount(amount)}`,
  },

  posting: {
    allTime: 'The points go to the all-time board.',
    mondayToo: 'Played on a Monday: the points go to the all-time board and to Monday’s.',
    outbox: 'No connection to the hall. The points are kept here, and are sent when it is back.',
    waiting: 'Sent. The points count once staff accept them.',
    undone: 'These points were taken off the board. You can add them again.',
    declined: 'Staff declined these points.',
  },
};

export const players = {
  noMatch: 'No player has a name like that.',
  bannedMark: 'banned',
  noScoresMark: 'no scores',
  unknownTitle: 'No such player',
  unknown: 'This hall shows no player at this address.',

  places: 'Places',
  noPlaces: 'Not on any board at present.',
  nextPlace: 'Next place',
  toBeat: (value: string, rank: number): string =>
    `Beat ${value} to reach place ${format.number(rank)}`,
  leads: 'At the top',
  setTotalNote:
    'The new total takes the place of the player’s earlier points in All time. Today and This month stay as they are.',
  setTotalOn: (board: string): string => `Set total: ${board}`,

  scores: 'Scores',
  noDay: 'no day',
  total: 'total set',
  takenBack: 'Taken back',
  correct: (value: string): string => `Correct ${value}`,
  correctTitle: (board: string): string => `Correct a score on ${board}`,
  correctNote: 'The score keeps its day. Change the name to give it to someone else.',
  supersededNote:
    'The score keeps its day, and changes there. This player’s All time stays, as their total was set later.',
  score: 'Score',

  rename: 'Rename',
  renameTitle: (name: string): string => `A new name for ${name}`,
  renameNote: 'The name changes on every board.',
  name: 'Name',
  merge: 'Merge',
  mergeTitle: (name: string): string => `Merge ${name} into another player`,
  mergeWith: 'The other player',
  chooseOther: 'Type the name of the player who keeps the scores.',
  mergeNote: (name: string, other: string): string =>
    `${other} is another player. If they are one person, a merge gives ${other} all the scores of ${name}. It can be taken back.`,
  mergeInto: (other: string): string => `Merge into ${other}`,
  ban: 'Ban',
  liftBan: 'Lift ban',
  bannedNote:
    'This player is banned, and is on no board. Their scores are kept, and new ones are refused.',
};

export const manage = {
  board: {
    title: 'This board',
    name: 'Name of this board',
    rename: 'Rename',
    hidesLeagues: (names: string): string =>
      `While this board is hidden, so are its leagues: ${names}.`,
    hide: 'Hide this board',
    show: 'Show this board again',
  },

  setup: {
    title: 'Set up the hall',
    offer: 'Name your hall and paste its machines, and each gets a board of its own.',
    machines: 'Machines',
    machinesNote: 'Paste or type their names, one a line.',
    noMachines: 'Enter at least one new machine.',
    known: 'It is already there.',
    rules: 'Choose what counts on each. That is fixed once it has a score.',
    create: 'Create the hall',
    ready: 'The hall is ready',
    more: 'Add more machines',
    add: 'Add the machines',
    next: {
      title: 'What to do next',
      wall: 'Put the wall on the TV.',
      cards: 'Tape a card to each machine, for guests to scan.',
      staff: 'Let your staff enter and approve scores.',
      addStaff: 'Add staff',
    },
  },

  hall: {
    title: 'The hall',
    name: 'Name of the hall',
    up: (board: string): string => `Move ${board} up`,
    down: (board: string): string => `Move ${board} down`,
    timeZone: 'Time zone',
    note: 'A day at the hall ends at 05:00 in this time zone.',
  },

  backup: {
    title: 'Backup',
    make: 'Back up',
    restore: 'Restore',
    never: 'No backup has been downloaded here yet.',
    last: (at: number): string => `Last download begun: ${dateTime(at)}.`,
    onServer: 'Scores are stored on the server. Keep a backup on another device too.',
    persistent: 'This browser has agreed to keep the data.',
    erasable:
      'This browser may erase the data if space runs low or it goes unused. Back up weekly.',
    made: {
      whole: 'The download has begun. Check that the file was saved.',
      partial:
        'The download has begun, with all the scores. Some other data could not be read and is left out. Check that the file was saved.',
    },
    confirmTitle: 'Restore this backup?',
    contents: (at: number, boards: number, amount: number): string =>
      `Made ${dateTime(at)}. It has ${count(boards, 'board', 'boards')} and ${count(amount, 'score', 'scores')}.`,
    warning:
      'It replaces every board, the history, game results, word lists, settings and the pizza plan.',
    hallWarning: 'It replaces every board and the history.',
    gameWarning: 'Your unfinished word search will be lost.',
    working: 'Working…',
    keepsCopy: 'What it replaces is kept, and Undo the restore brings it back.',
    dropsCopy: (at: number): string =>
      `That takes the place of what the restore of ${dateTime(at)} kept.`,
    undo: {
      action: 'Undo the restore',
      title: 'Undo the restore?',
      bringsBack: (at: number): string =>
        `This brings back everything as it was before ${dateTime(at)}.`,
      newer: (amount: number): string =>
        `The present hall has ${count(amount, 'newer score', 'newer scores')}, entered since then.`,
      kept: 'The present hall is kept, so this can be undone in turn.',
    },
    undone: {
      whole: 'The restore is undone.',
      partial: 'The scores are back. Some other data was left as it is.',
    },
    server: {
      title: 'Backups on the server',
      none: 'The server has no backup yet.',
      choose: 'Choose',
      scores: (amount: number): string => count(amount, 'score', 'scores'),
      kinds: {
        backup: 'Daily backup',
        damaged: 'Has damaged entries',
        replaced: 'Put aside by a restore or a recovery',
      },
    },
    raceWarning: 'Any open race is closed.',
    waitingWarning: (amount: number): string =>
      `${count(amount, 'score', 'scores')} from guests will be declined, since the backup lacks the board.`,
    noCopy: 'The present hall is damaged, so no copy of it can be kept. Replace it anyway?',
    confirmWithoutCopy: 'Replace it without a copy',
    reading: 'Checking the backup…',
    restoring: 'Restoring…',
    confirm: 'Replace everything',
    restored: {
      whole: 'Backup restored.',
      partial:
        'The scores are restored. Some other data was left as it is: it comes from a newer version, or could not be saved.',
    },
    problems: {
      'not-a-backup': 'This file is not an Arcade Night backup. Nothing was changed.',
      'bad-name':
        'This backup holds a name that is blank, too long or has hidden characters. Nothing was changed.',
      'too-big': 'This file is larger than any backup can be. Nothing was changed.',
      unreadable: 'This backup is damaged or cut short. Nothing was changed.',
      newer:
        'This backup comes from a newer version. Reload to update the app. Nothing was changed.',
    },
  },
};
