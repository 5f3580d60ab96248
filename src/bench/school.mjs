// This module has a web server behind a school's slow line, for the page's benchmark.
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {join} from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {gzipSync} from 'node:zlib';

export const MEGABITS_PER_SECOND = 5;
const BYTES_PER_MS = MEGABITS_PER_SECOND * 1e6 / 8 / 1000;
const CHUNK_BYTES = 1 << 15;
const TYPES = {'hitstep.html': 'text/html', 'hitstep-compiler.js': 'text/javascript'};

/**
 * Serves the page's two files gzipped, as static hosts do. The browser may not cache them, so whatever it keeps is the
 * page's own doing. `sent` counts each file's bytes on the wire.
 * @param {string} folder
 */
export async function serveSlowly(folder) {
  const bodies = new Map(Object.keys(TYPES).map((name) => [name, gzipSync(readFileSync(join(folder, name)))]));
  const sent = Object.fromEntries(Object.keys(TYPES).map((name) => [name, 0]));
  const server = createServer(async (request, response) => {
    const name = request.url.slice(1).split('?')[0];
    const body = bodies.get(name);
    if (body === undefined) {
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, {'content-type': TYPES[name], 'content-encoding': 'gzip', 'cache-control': 'no-store'});
    const start = performance.now();
    for (let at = 0; at < body.length && !response.destroyed; at += CHUNK_BYTES) {
      const chunk = body.subarray(at, at + CHUNK_BYTES);
      await pause(Math.max(0, start + (at + chunk.length) / BYTES_PER_MS - performance.now()));
      response.write(chunk);
      sent[name] += chunk.length;
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {address: `http://127.0.0.1:${server.address().port}/hitstep.html`, sent, close: () => server.close()};
}
