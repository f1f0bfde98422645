import { createServer } from "node:net";
import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { client, get, resolver, signal } from "../test/clients.js";
import { listen } from "../test/servers.js";

// It looks like the end of a head, and has bytes that a repair would change.
const BODY = "one\n\ntwo\r\n\r\n \x01\xe9";
const SIZE = BODY.length;
const LENGTH = `Content-Length: ${SIZE}`;
const CHUNKS = `${SIZE.toString(16)}\r\n${BODY}\r\n0\r\n\r\n`;
const OK = "HTTP/1.1 200 OK";
const reply = (lines, body = BODY, end = "\r\n") => [...lines, "X-Last: kept", "", body].join(end);
const chunked = (body) => reply([OK, "Transfer-Encoding: chunked"], body);
const withLine = (line) => reply([OK, line, LENGTH]);

/** Answers each request with the next of `replies`, byte for byte. */
async function rawServer(replies, { closes = false, trickles = false } = {}) {
  const sockets = [];
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.push(socket.on("error", () => {}));
    socket.on("data", async () => {
      const text = replies.shift();
      for (const piece of trickles ? text : [text])
        await setImmediate(socket.write(piece, "latin1"));
      if (closes) socket.end();
    });
  });
  const port = await listen(server);
  return { url: `http://127.0.0.1:${port}/`, port, sockets };
}

const MALFORMED = {
  "a control byte in a cookie": withLine("Set-Cookie: visit=a\x01b"),
  "NUL and DEL in a value": withLine("X-A: a\0b\x7f"),
  "a bare CR in a value": withLine("X-A: a\rb"),
  "a space in a name": withLine("Cache Control: none"),
  "a space before the colon": reply([OK, `Content-Length : ${SIZE}`]),
  "brackets and accents in a name": withLine("X-[caf\xe9]: 1"),
  "no name": withLine(": 1"),
  "no colon": withLine("just words"),
  "names that objects have": withLine("__proto__: a\r\nconstructor: b"),
  "a second status line": withLine(OK),
  "a folded line": withLine("X-A: a\r\n\tb"),
  "a space before the first header": reply([OK, ` ${LENGTH}`]),
  "bare LF": reply([OK, LENGTH], BODY, "\n"),
  "one bare LF": withLine("X-A: a\nX-B: b"),
  "CR CR LF": reply([OK, LENGTH], BODY, "\r\r\n"),
  "no reason": reply(["HTTP/1.1 200", LENGTH]),
  "a control byte in the reason": reply(["HTTP/1.1 200 O\x01K", LENGTH]),
  "two spaces in the status line": reply(["HTTP/1.1  200 OK", LENGTH]),
  "a lower-case protocol": reply(["http/1.1 200 OK", LENGTH]),
  "HTTP/2 in the status line": reply(["HTTP/2 200", LENGTH]),
  "blank lines first": `\r\n\r\n${reply([OK, LENGTH])}`,
  "an unasked 100 Continue": `HTTP/1.1 100 Continue\r\n\r\n${reply([OK, LENGTH])}`,
  "early hints first": `HTTP/1.1 103 Hints\nLink: </a>\n\n${withLine("X A: 1")}`,
  "a repeated length": withLine(LENGTH),
  "a list of lengths": reply([OK, `${LENGTH}, ${SIZE}`]),
  "a signed length": reply([OK, `Content-Length: +${SIZE}`]),
  "a length with a unit": reply([OK, `${LENGTH} bytes`]),
  "a wrong length first": withLine("Content-Length: 3"),
  "a wrong length last": reply([OK, LENGTH, "Content-Length: 3"]),
  "bytes after the body": reply([OK, LENGTH], `${BODY}\r\nstray`),
  "a length beside chunks": reply([OK, "Content-Length: 3", "Transfer-Encoding: chunked"], CHUNKS),
  "chunked twice": reply([OK, "Transfer-Encoding: chunked", "Transfer-Encoding: Chunked"], CHUNKS),
  "bare LF between chunks": chunked(`3\none\n${(SIZE - 3).toString(16)}\n${BODY.slice(3)}\n0\n\n`),
  "a padded chunk size": chunked(CHUNKS.replace("\r", "  \r")),
  "a malformed trailer": chunked(CHUNKS.replace(/\r\n$/, "X A: \x01\r\n\r\n")),
  "an identity transfer": withLine("Transfer-Encoding: identity"),
};

const ENDED_BY_CLOSING = {
  "a length that is too long first": withLine("Content-Length: 999"),
  "a length that is no number": reply([OK, "Content-Length: unknown"]),
  "a negative length": reply([OK, "Content-Length: -1"]),
  "a huge length": reply([OK, `Content-Length: ${"9".repeat(30)}`]),
  "bare LF and no length": reply(["HTTP/1.0 200 OK"], BODY, "\n"),
};

it.each([
  ...Object.entries(MALFORMED).map((row) => [...row, false]),
  ...Object.entries(ENDED_BY_CLOSING).map((row) => [...row, true]),
])("reads a reply with %s, whole or a byte at a time", async (_, text, closes) => {
  for (const trickles of [false, true]) {
    const { status, headers, body } = await get(
      (await rawServer([text], { closes, trickles })).url,
    );
    expect([status, headers["x-last"], body.toString("latin1")]).toEqual([200, "kept", BODY]);
  }
});

it("keeps what a repaired header meant", async () => {
  const { url } = await rawServer([
    reply(["HTTP/1.1 302 Found", "Location : /first", "Location: /second", LENGTH]),
    reply(["HTTP/1.1 404 No", "Content-Type: text/html;", "  charset=koi8-r", LENGTH], BODY, "\n"),
  ]);
  expect(await get(url)).toMatchObject({
    url: `${url}first`,
    status: 404,
    headers: { "content-type": "text/html; charset=koi8-r" },
  });
});

it("repairs a later reply on a connection, and then uses that connection no more", async () => {
  const [sound, broken] = [chunked(CHUNKS), withLine(LENGTH)];
  const { url, sockets } = await rawServer([sound, broken, sound]);
  const http = client();
  for (const connections of [1, 1, 2]) {
    expect((await http.request({ url }, { signal })).body).toHaveLength(SIZE);
    expect(sockets).toHaveLength(connections);
  }
});

it.each([
  ["a body shorter than its repeated length", withLine(LENGTH).slice(0, -2)],
  ["a body of neither length", withLine("Content-Length: 3").slice(0, -2)],
  ["unfinished chunks", reply([OK, "X A: 1", "Transfer-Encoding: chunked"], CHUNKS.slice(0, -5))],
  ["a chunk longer than its size", chunked("2\r\none\r\n0\r\n\r\n")],
  ["a chunk size that is no number", chunked("3\r\none\r\nzz\r\n0\r\n\r\n")],
  ["an unfinished head", `${OK}\r\nX-A: 1`],
])("does not take %s for a page", async (_, text) => {
  const { url } = await rawServer([text], { closes: true });
  await expect(get(url)).rejects.toMatchObject({ code: "connection_failed" });
});

it.each([
  ["another protocol", "SSH-2.0-Server\r\n", "connection_failed"],
  ["an endless head", `${OK}\r\n${"X-A: 12345678901234567890\r\n".repeat(20_000)}`, "too_large"],
])("does not wait for the end of %s", async (_, text, code) => {
  await expect(get((await rawServer([text])).url)).rejects.toMatchObject({ code });
});

it("repairs what the browser's proxy relays", async () => {
  const { port } = await rawServer([MALFORMED["a control byte in a cookie"]]);
  const lookup = resolver({ "site.test": ["127.0.0.1"] });
  const guard = await client({ lookup, allowHosts: ["site.test"] }).startProxy();
  const { body } = await get(`http://site.test:${port}/`, { proxy: { http: guard.url } }).finally(
    guard.close,
  );
  expect(body.toString("latin1")).toBe(BODY);
});
