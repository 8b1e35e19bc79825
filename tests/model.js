// What a saved game's board must show, worked out apart from the page.
import { shippedEngine } from '../scripts/shipped-engine.mjs';

let engine;
async function read(request) {
  engine ??= await shippedEngine();
  return JSON.parse(await engine.answer(JSON.stringify({ op: 'read', ...request })));
}

/** The moves that the log leaves standing, after those that the start gives. A restart keeps those, and any that `isDealt` next. */
function standing(log, given, isDealt = () => false) {
  let [line, ply] = [[...given], given.length];
  for (const [, sign, move] of log.matchAll(/\d+(\D)(\S*)/g)) {
    if ('+*='.includes(sign)) {
      line = [...line.slice(0, ply), move];
      ply = line.length;
    } else if (sign === '<') ply = Math.max(ply - 1, 0);
    else if (sign === '>') ply = Math.min(ply + 1, line.length);
    else if (sign === '^') {
      let kept = Math.min(given.length, line.length);
      while (kept < ply && isDealt(line, kept)) kept++;
      ply = kept;
    } else if (!'?|!@%'.includes(sign)) throw new Error(`the model does not know the sign ${sign}`);
  }
  return line.slice(0, ply);
}

function duel(start, log) {
  const given = [...(start.get('moves')?.match(/\D\d+/g) ?? []), ...(['resigned', 'timeout', 'agreed'].some((name) => start.has(name)) ? ['resign'] : [])];
  // A balanced opening is dealt as one step of several moves.
  const moves = standing(log, given, (line, step) => /^([a-o]\d+){2,}$/.test(line[step]));
  const hasResigned = /^(resign|timeout|agreed)(:[12])?$/.test(moves.at(-1));
  // An opening's choices and offers put down no stone.
  return { hasResigned, moves: moves.filter((move) => /^([a-o]\d+!?)+$/.test(move)).join('').match(/[a-o]\d+/g) ?? [] };
}

async function reversi(start, log) {
  const { moves, hasResigned } = duel(start, log);
  const board = [...(start.get('board') ?? `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`)];
  for (const corner of [0, 63, 7, 56].slice(0, Number(start.get('handicap')))) board[corner] = start.get('as') === 'white' ? 'O' : 'X';
  const text = `[FEN "${board.join('')} ${start.get('turn') === 'white' ? 'O' : 'X'}"]\n${moves.join(' ')}`;
  const now = await read({ game: 'reversi', text });
  const isLegal = (cell) => !hasResigned && now.legal.includes('abcdefgh'[cell % 8] + (1 + (cell >> 3)));
  return [...now.board].map((disc, cell) => ({ X: 'black', O: 'white' })[disc] ?? (isLegal(cell) ? 'legal' : 'empty'));
}

const isOpening = (start, moves) => /swap2|taraguchi/.test(start.get('opening')) && moves.length <= 5;

async function omok(start, log) {
  const { moves, hasResigned } = duel(start, log);
  const cell = (name) => (15 - name.slice(1)) * 15 + name.charCodeAt(0) - 97;
  const states = Array(225).fill('empty');
  for (const side of ['black', 'white']) for (const name of start.get(side)?.match(/\D\d+/g) ?? []) states[cell(name)] = side;
  for (const free of [80, 144, 84, 140].slice(0, Number(start.get('handicap')))) if (states[free] === 'empty') states[free] = start.get('as');
  const sides = start.get('turn') === 'white' ? ['white', 'black'] : ['black', 'white'];
  moves.forEach((name, index) => (states[cell(name)] = sides[index % 2]));
  const stones = (side, tag) => states.map((state, at) => (state === side ? `${tag}[${String.fromCharCode(97 + (at % 15), 97 + at / 15)}]` : '')).join('');
  const text = `(;GM[4]${stones('black', 'AB')}${stones('white', 'AW')}PL[${sides[moves.length % 2][0].toUpperCase()}])`;
  const { forbidden } = await read({ game: 'omok', text, rule: start.get('rule') });
  if (!hasResigned) for (const name of forbidden) states[cell(name)] = 'forbidden';
  // The model knows no opening's rule, and so not which points are closed.
  if (isOpening(start, moves)) return states.map((state) => (/black|white/.test(state) ? state : undefined));
  return states;
}

function slide(start, log) {
  const [tiles, width] = [start.get('tiles').split(','), parseInt(start.get('size'))];
  for (const move of standing(log, [])) {
    let gap = tiles.indexOf('0');
    const to = /\d/.test(move) ? Number(move) : gap + { U: width, D: -width, L: 1, R: -1 }[move];
    const step = Math.sign(to - gap) * (to % width === gap % width ? width : 1);
    for (; gap !== to; gap += step) [tiles[gap], tiles[gap + step]] = [tiles[gap + step], '0'];
  }
  return tiles.map((tile) => (tile === '0' ? 'gap' : tile));
}

function mines(start, log, columns) {
  const [[width, height], isCave] = [start.get('size').split('x').map(Number), start.get('mode') === 'cave'];
  const [x, y] = start.get('first')?.split(',').map(Number) ?? [];
  const given = x === undefined ? [] : [(start.has('layout') ? 'o' : 'd') + (y * width + x)];
  // The mines are dealt in answer to the first dig.
  const moves = standing(log, given, (line, step) => line[step - 1]?.startsWith('d'));
  const layout = Buffer.from(start.get('layout') ?? moves.find((move) => move.includes(':'))?.split(':')[1] ?? '', 'base64url');
  const [states, isMine] = [Array(width * height).fill('covered'), (cell) => (layout[cell >> 3] >> cell % 8) & 1];
  const near = (cell, steps) => steps.map(([dx, dy]) => [(cell % width) + dx, Math.floor(cell / width) + dy])
    .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height).map(([x, y]) => y * width + x);
  const beside = (cell) => near(cell, [[0, 1], [1, 0], [0, -1], [-1, 0]]);
  const around = (cell) => [...beside(cell), ...near(cell, [[1, 1], [1, -1], [-1, 1], [-1, -1]])];
  const isOpen = (cell) => /\d/.test(states[cell]);
  const open = (pending) => {
    for (const cell of pending) {
      if (!/covered|question/.test(states[cell])) continue;
      states[cell] = isMine(cell) ? 'mine' : String(around(cell).filter(isMine).length);
      if (isOpen(cell)) pending.push(...(isCave ? beside(cell).filter((it) => !isMine(it)) : states[cell] === '0' ? around(cell) : []));
    }
  };
  for (const move of moves) {
    const [verb, cell] = [move[0], parseInt(move.slice(1))];
    if ('on'.includes(verb)) open([cell]);
    if (verb === 'c') open(around(cell));
    if (!'mq'.includes(verb)) continue;
    states[cell] = { covered: 'flag', flag: verb === 'q' ? 'question' : 'covered', question: 'covered' }[states[cell]];
    if (isCave && !isMine(cell) && beside(cell).some(isOpen)) open([cell]);
  }
  const isLost = states.includes('mine');
  const isWon = layout.length > 0 && !isLost && states.every((_, cell) => isMine(cell) || isOpen(cell));
  const shown = states.map((state, cell) => (isMine(cell) && isWon ? 'flag' : isMine(cell) && isLost && state !== 'flag' ? 'mine' : state));
  // A wide board may have turned a quarter clockwise.
  return columns === width ? shown : shown.map((_, seat) => shown[(height - 1 - (seat % height)) * width + Math.floor(seat / height)]);
}

/** The `data-state` of each cell, or nothing where it may be empty or forbidden, for a record with its whole log and a grid of so many columns. */
export function statesOf({ game, start, log }, columns) {
  const terms = new URLSearchParams(start);
  if (terms.has('gives')) terms.set('as', terms.get('as') === 'white' ? 'black' : 'white');
  return { reversi, omok, mines, slide }[game.split(' ')[0]](terms, log, columns);
}

/**
 * The boards that a record may show. A far game shows the stones of one of its statements, as the model
 * does not know which stands. Nor does it know what a yes takes back, and then it gives none.
 */
export async function possibleStates(record, columns) {
  if (!record.far) return [await statesOf(record, columns)];
  const ofRound = record.far.statements.map((statement) => statement.split('.')).filter(([, round]) => Number(round) === record.far.round);
  const lines = ['', ...ofRound.map((fields) => fields[5])];
  if (lines.some((line) => line.includes('YES'))) return [];
  const logOf = (line) => line.split(',').filter((item) => /^[a-z]/.test(item)).map((move) => `0+${move.split('*')[0]}`).join(' ');
  const isOutdated = (line) => !/RESIGN|TIMEOUT/.test(line) && lines.some((other) => other !== line && `${other},`.startsWith(line ? `${line},` : ''));
  const boards = await Promise.all(lines.filter((line) => !isOutdated(line)).map((line) => statesOf({ ...record, log: logOf(line) }, columns)));
  return boards.map((states) => states.map((state) => (/black|white/.test(state) ? state : undefined)));
}

/** Runs in the page: the game on the screen as it is saved and as it is shown, if one is in play and stood still. */
export async function savedAndShown() {
  const shown = () => [...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.dataset.state);
  const [id, states] = [history.state, shown()];
  const isPlayed = /^#\/(reversi|omok|mines|slide)/.test(location.hash) && !document.querySelector('[data-action=edit-done]');
  if (!id || !isPlayed || states.length === 0 || document.querySelector('[aria-busy]')) return undefined;
  const unsaved = () => Object.keys(localStorage).filter((key) => key.startsWith('hanpan:journal:') && key.endsWith(id));
  let record = unsaved().map((key) => JSON.parse(localStorage[key])).sort((a, b) => b.touched - a.touched)[0];
  if (!record || record.pages) {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('hanpan'));
    const store = database.transaction('games').objectStore('games');
    record ??= await done(store.get(`hanpan:game:${id}`));
    if (record?.pages) {
      const pages = await done(store.getAll(IDBKeyRange.bound([id, 0], [id, record.pages - 1])));
      record.log = [...pages, record.log].join(' ');
    }
    database.close();
  }
  const isWatched = !record && location.hash.includes('invite=');
  const columns = document.querySelector('[role=row]')?.children.length;
  return !isWatched && history.state === id && `${shown()}` === `${states}` ? { record, states, columns } : undefined;
}
