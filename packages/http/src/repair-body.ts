/** Takes a socket's next bytes, or `null` at its end, and says whether to read on. */
export type Push = (bytes: Buffer | null) => boolean;

const LINE_FEED = 10;
const LONGEST_LINE = 16 * 1024;
const CHUNK_SIZE = /^[ \t]*([\da-f]+)[ \t]*(;|\r*\n)/i;

/** For a reply with several lengths: the body ends at the longest, or where the server closes. */
export function endAtOneOf(lengths: number[], push: Push, cutShort: () => void): Push {
  const longest = lengths.at(-1) ?? 0;
  let size = 0;
  return (bytes) => {
    if (size >= longest) return false;
    if (bytes === null && !lengths.includes(size)) {
      cutShort();
      return false;
    }
    const wantsMore = push(bytes?.subarray(0, longest - size) ?? null);
    size += bytes?.length ?? 0;
    return size < longest ? wantsMore : push(null);
  };
}

/**
 * Rewrites the lines between a body's chunks, which may be padded or end in a bare line feed, and
 * drops its trailers. From a line that makes no sense on, the bytes are left for the parser to refuse.
 */
export function repairChunks(push: Push): Push {
  let expected: "size" | "blank" | "trailer" | "nothing" = "size";
  let dataLeft = 0;
  let line = "";

  function rewrite(text: string): string {
    const isBlank = text.trim() === "";
    const size = expected === "size" ? CHUNK_SIZE.exec(text)?.[1] : undefined;
    if (size !== undefined) {
      dataLeft = Number.parseInt(size, 16);
      expected = dataLeft === 0 ? "trailer" : "blank";
      return `${size}\r\n`;
    }
    if (expected === "nothing") return text;
    if (expected === "trailer" && !isBlank) return "";
    expected = expected === "blank" && isBlank ? "size" : "nothing";
    return isBlank ? "\r\n" : text;
  }

  return (bytes) => {
    if (bytes === null || expected === "nothing") return push(bytes);
    const pieces: Buffer[] = [];
    for (let at = 0, end = 0; at < bytes.length; at = end) {
      if (dataLeft > 0) {
        end = Math.min(bytes.length, at + dataLeft);
        dataLeft -= end - at;
        pieces.push(bytes.subarray(at, end));
        continue;
      }
      end = bytes.indexOf(LINE_FEED, at) + 1 || bytes.length;
      line += bytes.toString("latin1", at, end);
      if (bytes[end - 1] !== LINE_FEED && line.length <= LONGEST_LINE) break;
      pieces.push(Buffer.from(rewrite(line), "latin1"));
      line = "";
    }
    const repaired = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    return repaired?.length ? push(repaired) : true;
  };
}
