// Serves dist/ on 127.0.0.1, at the port in PORT or else 8080.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const port = process.env.PORT || '8080';
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  console.error(`PORT must be a number up to 65535, not "${port}".`);
  process.exit(1);
}

const server = createServer(sirv(fileURLToPath(new URL('../dist', import.meta.url)), { dev: true }));
server.on('error', (error) => {
  console.error(`Cannot serve on port ${port}: ${error.message}. Try: make serve PORT=8081`);
  process.exit(1);
});
server.listen(Number(port), '127.0.0.1', () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Hanpan is at http://127.0.0.1:${address.port}/`);
});
