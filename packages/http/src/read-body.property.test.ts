import type { Socket } from "node:net";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { serve } from "#test-support";
import { client, get, signal } from "../test/clients.js";

function seeded(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

/** With an extra field, a file name and a comment in its header. */
function namedGzip(text, options) {
  const plain = gzipSync(text, options);
  plain[3] = 4 | 8 | 16;
  const fields = Buffer.from("\x02\0abpage.html\0a comment\0");
  return Buffer.concat([plain.subarray(0, 10), fields, plain.subarray(10)]);
}

/** The header's value, how to encode, and how many bytes at the end hold no content. */
const ENCODINGS = {
  gzip: ["gzip", gzipSync, 8],
  "gzip with a name": ["gzip", namedGzip, 8],
  zlib: ["deflate", deflateSync, 4],
  "raw deflate": ["deflate", deflateRawSync, 0],
  br: ["br", (text) => brotliCompressSync(text, { params: { 1: 4 } }), 0],
  "gzip in br": ["gzip, br", (text) => brotliCompressSync(gzipSync(text), { params: { 1: 4 } }), 0],
  plain: ["identity", (text) => Buffer.from(text), 0],
};

const chunk = (bytes) => [`${bytes.length.toString(16)}\r\n`, bytes, "\r\n"];

/** The header and the bytes that send `part` of `whole`. The first three end as if all were well. */
const FRAMINGS = {
  "its own length": (part) => [`content-length: ${part.length}`, [part]],
  "a last chunk": (part) => ["transfer-encoding: chunked", [...chunk(part), "0\r\n\r\n"]],
  "a closed socket": (part) => ["x-framing: none", [part]],
  "the whole's length": (part, whole) => [`content-length: ${whole.length}`, [part]],
  "no last chunk": (part) => ["transfer-encoding: chunked", chunk(part)],
  "half a chunk": (part, whole) => ["transfer-encoding: chunked", [chunk(whole)[0], part]],
};

it.each(Object.keys(ENCODINGS))("never takes a cut %s body for the whole", async (name) => {
  const [label, encode, trailer] = ENCODINGS[name];
  const random = seeded(2026);
  let reply = [];
  const server = await serve((_, { socket }) =>
    socket.end(Buffer.concat(reply.map((each) => Buffer.from(each)))),
  );
  const http = client();
  const framings = Object.entries(FRAMINGS);
  for (let round = 0; round < 100; round++) {
    const words = 1 + random(round % 25 === 0 ? 40_000 : 400);
    const text = Array.from({ length: words }, () => `w${random(5000)}`).join(" ");
    const whole = encode(text, { level: [0, 1, 6][random(3)] });
    // The first and last few bytes are where headers and trailers are.
    const reach = [12, whole.length][random(2)];
    const from = 1 + random(Math.min(reach, whole.length - 1));
    const part = whole.subarray(0, random(3) === 0 ? from : whole.length - from);
    // Nothing tells a cut plain body from a short one, unless its framing does.
    const at = name === "plain" ? 3 + random(3) : random(6);
    const [framing, frame] = framings[at];
    const [header, body] = frame(part, whole);
    const connection = at === 2 || random(2) ? "close" : "keep-alive";
    const head = `content-encoding: ${label}\r\nconnection: ${connection}\r\n${header}`;
    reply = [`HTTP/1.1 200 OK\r\n${head}\r\n\r\n`, ...body];
    const outcome = await http.request({ url: server.url }, { signal }).then(
      (response) => (response.text() === text ? "whole" : "a part, passed as whole"),
      ({ code, message }) => `${code}: ${message}`,
    );
    const cutShort = `connection_failed: The reply from ${server.host} was cut short.`;
    const lacksNoContent = at < 3 && whole.length - part.length <= trailer;
    // An outer layer may lose its end after it has given all of the inner one.
    const allowed = lacksNoContent
      ? ["whole"]
      : label.includes(",")
        ? [cutShort, "whole"]
        : [cutShort];
    expect(allowed, `${part.length} of ${whole.length} bytes, ${framing}`).toContain(outcome);
  }
});

it("reads every member of a gzip body, and notices a cut in a later one", async () => {
  let body = Buffer.concat([gzipSync("one "), gzipSync("two")]);
  const server = await serve((_, response) =>
    response.setHeader("content-encoding", "gzip").end(body),
  );
  expect((await get(server.url)).text()).toBe("one two");
  body = body.subarray(0, -11);
  await expect(get(server.url)).rejects.toThrow("cut short");
});

it("tells a reset from the end of a body that has no length", async () => {
  let socket: Socket;
  const server = await serve((_, response) => {
    socket = response.socket;
    socket.write("HTTP/1.1 200 OK\r\nconnection: close\r\n\r\nsome text");
  });
  const endedBy = (how) => get(server.url, {}, { onProgress: (size) => size && socket[how]() });
  expect((await endedBy("end")).text()).toBe("some text");
  await expect(endedBy("resetAndDestroy")).rejects.toThrow("cut short");
});
