// Plays one game of each to its end with real input, and reviews it. Then it leaves one for another site, and makes a far move:
// other-browsers.mjs firefox|webkit
// Screenshots go to test-results/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { startRelay } from './local-relay.mjs';
import { serveSite } from './site-server.mjs';
import { eventually, openBrowser } from './webdriver.mjs';

const name = process.argv[2];
const relay = await startRelay();
// Two ports are two origins, each with storage of its own.
const [{ origin }, elsewhere] = [await serveSite({ relays: [relay.url] }), await serveSite({ relays: [relay.url] })];
const { send, version } = await openBrowser(name);

/** @param {string} expression */
const read = (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] });
/** @param {string} selector */
const find = (selector) => eventually(selector, () => read(`document.querySelector(${JSON.stringify(selector)})`));
const board = () => read('[...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.state).join()');
const status = () => read('document.querySelector("[role=grid]").dataset.status');

/** @param {string} selector */
async function click(selector) {
  const steps = [{ type: 'pointerMove', origin: await find(selector), x: 0, y: 0 }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
  await send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: steps }] });
}

/** @param {string} value */
async function press(value) {
  await send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions: [{ type: 'keyDown', value }, { type: 'keyUp', value }] }] });
}

/** Makes the move that the hint comes to, once it is the player's turn. */
async function followHint() {
  const isOver = '[role=grid]:not([data-status=playing], [data-status=dealing])';
  await find(`[data-action=hint]:not([aria-disabled]), ${isOver}`);
  if ((await status()) !== 'playing') return;
  while (!(await read('document.querySelector(".note [data-tone=good]")'))) {
    if (!(await read('document.querySelector(".note b:empty")'))) await click('[data-action=hint]');
    await find('.note b:not(:empty)');
  }
  const [before, advice] = [await board(), await read('document.querySelector(".note b").textContent')];
  // WebKit's driver never lets go of the right button.
  await (advice.startsWith('Flag') ? press('f') : click('[role=gridcell][tabindex="0"]'));
  await eventually('the move', async () => (await board()) !== before);
}

mkdirSync('test-results', { recursive: true });
for (const game of ['reversi?vs=1', 'omok?vs=1', 'mines?size=9x9', 'slide?size=3x3']) {
  await send('/url', { url: `${origin}/?${game}#/${game}&lang=en` });
  await find('[role=grid]');
  do await followHint();
  while (['playing', 'dealing'].includes(await status()));
  const [result, end] = [await status(), await board()];
  await send('/refresh', {});
  await eventually('the saved game', async () => (await board()) === end);
  await click('[data-action=review]');
  await find('.verdict[role=status]');
  await click('[type=range]');
  await find('.note');
  writeFileSync(`test-results/${name}-${game.split('?')[0]}.png`, await send('/screenshot'), 'base64');
  console.log(`${version}: ${game} ended as ${result}, came back after a reload, and was reviewed`);
}

// Leaving stops the clock, and so begins a save.
await send('/url', { url: `${origin}/?left#/mines?size=30x16&lang=en` });
await click('[role=gridcell]');
await find('[data-state="0"]');
const dug = await board();
await send('/url', { url: elsewhere.origin });
await send('/back', {});
await eventually('the game, by Back', async () => (await board()) === dug);
await send('/url', { url: elsewhere.origin });
await send('/url', { url: `${origin}/?back#/mines?lang=en` });
await eventually('the game that was left', async () => (await board()) === dug);
console.log(`${version}: a game that was left for another site came back, by Back and by its address`);

await send('/url', { url: `${origin}/?far#/reversi?vs=far&as=white&lang=en` });
await click('[data-action=connect]');
await find('[data-link]');
const invitation = await read('document.querySelector("[data-link]").dataset.link');
await send('/url', { url: invitation.replace(origin, elsewhere.origin) });
await click('[data-action=connect]');
await find('[data-delivery=own-turn]');
await click('[data-state=legal]');
await find('[data-delivery=sent]');
await send('/url', { url: invitation });
await find('[role=grid][data-turn=white]');
console.log(`${version}: a far guest's move waited on a relay, and reached the host`);
await send('', undefined, 'DELETE');
process.exit();
