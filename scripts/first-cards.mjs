// Home's four cards as plain HTML, which show and take a tap before the wasm has come.
// Their pictures are flat likenesses of the covers that the wasm then paints in their place.

/** @typedef {(mark: string, x: number, y: number) => string} Cell what a character of a board looks like, in a square of 10 */

/** @param {string} token */
const fill = (token) => `fill="var(--${token})"`;

/** @type {(token: string, x: number, y: number) => string} */
const tile = (token, x, y) => `<rect x="${x + 0.3}" y="${y + 0.3}" width="9.4" height="9.4" rx="1.3" ${fill(token)}/>`;

/** @type {(token: string, x: number, y: number, text: string, size: number) => string} */
const numeral = (token, x, y, text, size) => `<text x="${x + 5}" y="${y + 5 + size * 0.35}" font-size="${size}" ${fill(token)}>${text}</text>`;

/** @param {number} radius @returns {Cell} */
const piece = (radius) => (mark, x, y) => (mark === '.' ? '' : `<circle cx="${x + 5}" cy="${y + 5}" r="${radius}" ${fill(mark === 'X' ? 'black' : 'white')}/>`);

/** @param {number[]} places @param {number} side @param {string} token */
const lines = (places, side, token) => `<path d="${places.map((at) => `M${at} 0v${side}M0 ${at}h${side}`).join('')}" stroke="var(--${token})" stroke-width=".25"/>`;

/** @type {Record<string, { ground: string, under?: string, rows: string, cell: Cell }>} */
const COVERS = {
  reversi: { ground: 'felt', under: lines([10, 20, 30, 40, 50], 60, 'felt-line'), rows: '...... .XO.O. .XXOO. ..XOO. ..XXXO ..XO..', cell: piece(4.1) },
  omok: { ground: 'wood', under: lines([5, 15, 25, 35, 45, 55, 65], 70, 'wood-line'), rows: '....... ....OX. ...OXX. ..OXOX. .OXX.O. ....... .......', cell: piece(4.7) },
  mines: {
    ground: 'field-gap',
    rows: '...1## ...1## 11.2#2 #113## ###### ######',
    cell: (mark, x, y) => (mark === '#' ? tile('cover', x, y) : tile('field-ground', x, y) + (mark === '.' ? '' : numeral(`n${mark}`, x, y, mark, 6.4))),
  },
  slide: { ground: 'tray', rows: '123 485 7.6', cell: (mark, x, y) => (mark === '.' ? '' : tile('tile', x, y) + numeral('tile-ink', x, y, mark, 4.6)) },
};

/** @param {string} game */
function cover(game) {
  const { ground, under = '', rows, cell } = COVERS[game];
  const cells = rows.split(' ').flatMap((row, y) => [...row].map((mark, x) => cell(mark, 10 * x, 10 * y)));
  const side = 10 * rows.split(' ').length;
  return `<svg class="figure" viewBox="0 0 ${side} ${side}" aria-hidden="true"><rect width="${side}" height="${side}" ${fill(ground)}/>${under}${cells.join('')}</svg>`;
}

/** @param {(key: string) => [language: string, text: string][]} translate */
export function firstCards(translate) {
  /** @param {string} key */
  const words = (key) => translate(key).map(([language, text]) => `<span lang="${language}">${text}</span>`).join('');
  const cards = Object.keys(COVERS).map((game) => {
    return `<a class="card" href="#/${game}">${cover(game)}<strong>${words(`games/${game}/NAME`)}</strong><span>${words(`games/${game}/TAGLINE`)}</span></a>`;
  });
  const masthead = `<div class="masthead"><div class="brand"><strong>${words('ui/TITLE')}</strong><p>${words('ui/MOTTO')}</p></div></div>`;
  return `${masthead}<div class="shelf"><div class="cards">${cards.join('')}</div><div class="ways"></div></div><div class="footnote"></div>`;
}
