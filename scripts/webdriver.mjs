// Just enough of W3C WebDriver to play in the browsers that Playwright drives only in builds of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** @type {Record<string, { command: string[], capabilities: object }>} */
const DRIVERS = {
  firefox: { command: ['geckodriver'], capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } } },
  webkit: { command: [...(process.env.DISPLAY ? [] : ['xvfb-run', '-a']), 'WebKitWebDriver'], capabilities: {} },
};

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/** Tries until there is a result. @template T @param {string} what @param {() => Promise<T>} attempt */
export async function eventually(what, attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const result = await attempt();
    if (result) return result;
    await sleep(50);
  }
  throw new Error(`never came: ${what}`);
}

/** @param {string} name `firefox` or `webkit` */
export async function openBrowser(name) {
  const [{ command, capabilities }, port] = [DRIVERS[name], await freePort()];
  const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], { stdio: 'ignore', detached: true });
  await once(driver, 'spawn');
  process.on('exit', () => process.kill(-(driver.pid ?? NaN)));
  let base = `http://127.0.0.1:${port}`;

  /** @param {string} path @param {object} [body] @param {string} [method] */
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(base + path, { method, headers: { 'content-type': 'application/json' }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await eventually('the driver', () => send('/status').catch(() => false));
  const session = await send('/session', { capabilities: { alwaysMatch: capabilities } });
  base += `/session/${session.sessionId}`;
  return { send, version: `${session.capabilities.browserName} ${session.capabilities.browserVersion}` };
}
