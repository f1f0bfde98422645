import type { Socket } from "node:net";
import { endAtOneOf, type Push, repairChunks } from "./repair-body.js";
import { type RepairedHead, repairHead, statusOf } from "./repair-head.js";

export const MAX_HEADER_BYTES = 256 * 1024;

const END_OF_HEAD = /\n\r{0,2}\n/;
const LONGEST_END = 4;
const PROTOCOL = "HTTP/";
const SWITCHING_PROTOCOLS = 101;

const latin1 = (text: string): Buffer => Buffer.from(text, "latin1");

function isInterim(head: string): boolean {
  const status = statusOf(head);
  return status !== undefined && status < 200 && status !== SWITCHING_PROTOCOLS;
}

/**
 * Repairs the next reply on `socket` before its reader sees it, because undici's parser has no
 * lenient mode. Call it before each request. It stands in for the socket's `push`: a second stream
 * in between would lose the bytes that arrive just before a reset.
 */
export function repairNextReply(socket: Socket): void {
  const push: Push = (Object.getPrototypeOf(socket) as Socket).push.bind(socket);
  let held = "";
  let tail = "";

  function release(head: string, body = "", next = push): boolean {
    socket.push = next;
    const wantsMore = head === "" || push(latin1(head));
    return body === "" ? wantsMore : next(latin1(body));
  }

  function bodyFilter({ isChunked, disputedLengths }: RepairedHead): Push {
    if (isChunked) return repairChunks(push);
    if (!disputedLengths) return push;
    return endAtOneOf(disputedLengths, push, () =>
      socket.destroy(Object.assign(new Error("Cut short."), { code: "UND_ERR_SOCKET" })),
    );
  }

  /** Returns what follows an interim reply, such as 103 Early Hints, or else whether to read on. */
  function take(arrived: string): string | boolean {
    const text = held === "" ? arrived.replace(/^[\r\n]+/, "") : arrived;
    const isStarting = held.length < PROTOCOL.length;
    // Only the new bytes are searched, so a head that trickles in takes linear time.
    const recent = tail + text;
    const end = END_OF_HEAD.exec(recent);
    held += text;
    tail = recent.slice(-LONGEST_END);
    if (!end) {
      const isHttp =
        !isStarting || PROTOCOL.startsWith(held.slice(0, PROTOCOL.length).toUpperCase());
      return isHttp && held.length <= MAX_HEADER_BYTES ? true : release(held);
    }
    const rest = recent.slice(end.index + end[0].length);
    const head = held.slice(0, held.length - rest.length);
    [held, tail] = ["", ""];
    if (isInterim(head)) return rest;
    const repaired = repairHead(head);
    return release(repaired.text, rest, bodyFilter(repaired));
  }

  socket.push = (chunk: Buffer | null) => {
    if (chunk === null) {
      release(held);
      return push(null);
    }
    let next: string | boolean = chunk.toString("latin1");
    while (typeof next === "string") next = take(next);
    return next;
  };
}
