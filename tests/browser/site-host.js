import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { Server } from "./server.js";

export const SITE = process.env.FOGTABLE_SITE ?? "dist/site";

const PATH = "/some/where/";
/** A page of the site's origin that is not the site. */
const BARE_PAGE = "bare.html";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The built site on a plain file server. It stands in for a Server, whose calls go through `page`. */
export class SiteHost extends Server {
  /** The folder that it serves. */
  root = SITE;
  /** The paths that have been asked for. */
  asked = [];

  static async start() {
    const host = new this();
    host.folder = await mkdtemp(join(tmpdir(), "fogtable-"));
    await host.restart();
    return host;
  }

  async restart() {
    this.http = createServer((request, response) => this.serve(request, response));
    await once(this.http.listen(this.url ? new URL(this.url).port : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.http.address().port}${PATH}`;
  }

  async serve(request, response) {
    const name = new URL(request.url, this.url).pathname.slice(PATH.length) || "index.html";
    this.asked.push(name);
    const file = name === BARE_PAGE ? "" : await this.read(name).catch(() => null);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(file === null ? 404 : 200, { "content-type": type }).end(file ?? "");
  }

  read(name) {
    return readFile(join(this.root, name));
  }

  async kill() {
    this.http.close();
    this.http.closeAllConnections();
  }

  async discard() {
    await this.kill();
    await rm(this.folder, { recursive: true });
  }

  async request(method, path, body) {
    const address = await this.page.url();
    if (!address.startsWith("http")) await this.page.goto(this.url + BARE_PAGE);
    const ask = async ({ method, path, text, bytes }) => {
      const { shell } = await import(new URL("shell.js", location.href));
      const { knows } = await import(new URL("shared/catalogue.js", location.href));
      // The site asks nothing until it has the words to say that it is waiting.
      while (document.querySelector("#app") && !knows("table-opening"))
        await new Promise((resolve) => setTimeout(resolve, 20));
      const headers = { "content-type": "application/json" };
      const body = bytes ? new Blob([new Uint8Array(bytes)]) : text;
      const response = await shell.fetch(path, { method, headers, body });
      return { status: response.status, text: await response.text() };
    };
    const content = Buffer.isBuffer(body) ? { bytes: [...body] } : { text: body };
    const { status, text } = await this.page.evaluate(ask, { method, path, ...content });
    return new Response(text || null, { status });
  }
}
