// Times dist/ beside the build in RELEASE_DIST, turn and turn about: bench-release.mjs [engine|page|tasks]...
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { DIST, shippedEngine } from './shipped-engine.mjs';
import { serveSite } from './site-server.mjs';
import { REVERSI, SCENES, longestTask } from './timed-play.mjs';
import { PHONE, coldHome, coldLoad } from './timed-tab.mjs';

if (!process.env.RELEASE_DIST) {
  console.error("RELEASE_DIST must name another build's dist/.");
  process.exit(1);
}

const BUILDS = [DIST, pathToFileURL(`${resolve(process.env.RELEASE_DIST)}/`)];
const ROUNDS = Number(process.env.ROUNDS ?? 9);
const OMOK = 'j9f9e12i10h7';
const EXPERT = { game: 'mines', op: 'deal', width: 30, height: 16, mines: 99, first: [9, 9] };

/** @param {number} count @param {object} request */
const seeded = (count, request) => Array.from({ length: count }, (_, seed) => ({ ...request, seed }));

/** No request has a limit in time, so both builds get the same task. @type {Record<string, object[]>} */
const WORK = {
  'reversi, 2M nodes': [20, 40].map((end) => ({ game: 'reversi', op: 'move', text: REVERSI.slice(0, end), nodes: 1e6 })),
  'reversi, solving 20 empty squares': [{ game: 'reversi', op: 'solve', text: 'O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X' }],
  'omok, 200,000 nodes': ['freestyle', 'renju'].map((rule) => ({ game: 'omok', op: 'move', rule, text: OMOK, nodes: 1e5 })),
  'mines, 200 expert deals': seeded(200, EXPERT),
  'mines, 20 caves': seeded(20, { ...EXPERT, mode: 'cave', width: 22, height: 22, mines: 195 }),
  'slide, the shortest 4×4': [{ game: 'slide', op: 'solve', text: '14 13 15 7 11 12 9 5 6 0 2 1 4 8 3 10', nodes: 1e9 }],
  'slide, a beam on 5×5': [{ game: 'slide', op: 'solve', text: '12 3 9 22 1 18 24 4 14 19 21 5 15 0 10 8 13 6 2 17 7 23 16 20 11', nodes: 2e6 }],
  'hints': [{ game: 'reversi', op: 'hint', text: REVERSI.slice(0, 50) }, { game: 'omok', op: 'hint', text: OMOK }],
};

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The ratio is the median of the rounds' own, so that a slow spell of the machine cancels out.
 * @param {string} title
 * @param {(build: number) => Promise<number>} time in ms, for one of `BUILDS`
 */
async function compare(title, time) {
  /** @type {number[][]} */
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const build of round % 2 ? [1, 0] : [0, 1]) [ours, theirs][build].push(await time(build));
  }
  const ratios = ours.map((ms, round) => ms / theirs[round]);
  const [ratio, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((each) => each.toFixed(2));
  console.log(`${title}: ${median(ours).toFixed(0)} ms against ${median(theirs).toFixed(0)} ms, ${ratio}× (${least} to ${most})`);
}

async function engine() {
  const engines = await Promise.all(BUILDS.map((dist) => shippedEngine(dist)));
  for (const [title, requests] of Object.entries(WORK)) {
    /** CPU time, which other programs disturb less than the clock's. @param {number} build */
    const time = async (build) => {
      const began = process.cpuUsage();
      for (const request of requests) {
        const { error } = JSON.parse(await engines[build].answer(JSON.stringify(request)));
        if (error) throw new Error(`${title}: ${error.message}`);
      }
      const { user, system } = process.cpuUsage(began);
      return (user + system) / 1000;
    };
    // The first runs load weights, build tables and wait for the optimising compiler.
    for (const build of [0, 1, 0, 1]) await time(build);
    await compare(title, time);
  }
}

async function page() {
  const browser = await chromium.launch(config.use?.launchOptions);
  const hosts = await Promise.all(BUILDS.map((dist) => serveSite({ dist })));
  /** @type {[string, typeof coldHome][]} */
  const loads = [
    ['Home’s cards', coldHome],
    ['a playable board', async (context, origin) => (await coldLoad(context, origin)).ms],
  ];
  for (const [title, time] of loads) {
    await compare(`cold load to ${title}`, async (build) => {
      const context = await browser.newContext(PHONE);
      const ms = await time(context, hosts[build].origin);
      await context.close();
      return ms;
    });
  }
  await browser.close();
  for (const host of hosts) host.close();
}

async function tasks() {
  const hosts = await Promise.all(BUILDS.map((dist) => serveSite({ dist })));
  for (const scene of SCENES) await compare(`longest task in ${scene.title}`, (build) => longestTask(scene, hosts[build].origin));
  for (const host of hosts) host.close();
}

const wanted = process.argv.slice(2);
for (const part of [engine, page, tasks]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
