/** A reply's head, as Latin-1 text, in a form that a strict parser takes. */
export interface RepairedHead {
  text: string;
  isChunked: boolean;
  /** The lengths it claimed, in rising order, if they disagree. `text` then names none. */
  disputedLengths?: number[];
}

type Field = [name: string, value: string];

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const CONTROL = /[^\t -~\x80-\xff]/g;
const STATUS_LINE = /^HTTP\/\d(?:\.\d)?[ \t]+(\d{3})(?!\d)/i;
const WELL_FORMED =
  /^HTTP\/1\.[01] \d{3} [ -~]*\r\n(?:[\w!#$%&'*+.^`|~-]+:[\t -~\x80-\xff]*\r\n)*\r\n$/;
const FRAMING = /^(?:content-length|transfer-encoding):[^\r]*/gim;
const PLAIN_FRAMING = /^(?:content-length: ?\d{1,15}|transfer-encoding: ?chunked)?$/i;
/** `trim` would also take the byte A0, which can end a UTF-8 character. */
const TRIMMED = /[^ \t](?:.*[^ \t])?/;
const REPLACED = /^(content-length|transfer-encoding|(proxy-)?connection)$/;

export function statusOf(head: string): number | undefined {
  const status = STATUS_LINE.exec(head)?.[1];
  return status === undefined ? undefined : Number(status);
}

function readFields(head: string): Field[] {
  const [, ...lines] = head.split("\n");
  const unfolded = lines.join("\n").replace(/\r?\n[ \t]+/g, " ");
  return unfolded.split("\n").flatMap((line): Field[] => {
    const colon = line.indexOf(":");
    const name = line.slice(0, Math.max(0, colon)).trim().toLowerCase();
    const value = line.slice(colon + 1).replace(CONTROL, " ");
    return TOKEN.test(name) ? [[name, TRIMMED.exec(value)?.[0] ?? ""]] : [];
  });
}

function listIn(fields: Field[], wanted: string): string[] {
  const values = fields.flatMap(([name, value]) => (name === wanted ? value.split(",") : []));
  return values.map((value) => value.trim().toLowerCase());
}

/**
 * Mends what curl and browsers forgive: stray bytes, odd line ends, folded lines, names that can't
 * be names, and lengths that are repeated or contradicted.
 */
export function repairHead(head: string): RepairedHead {
  const status = statusOf(head);
  const framing = head.match(FRAMING)?.join() ?? "";
  const isSound = WELL_FORMED.test(head) && PLAIN_FRAMING.test(framing);
  if (isSound || status === undefined)
    return { text: head, isChunked: isSound && /chunked/i.test(framing) };

  const fields = readFields(head);
  const isChunked = listIn(fields, "transfer-encoding").includes("chunked");
  const claimed = isChunked ? [] : listIn(fields, "content-length");
  const lengths = [
    ...new Set(claimed.flatMap((value) => /^\+?\d{1,15}(?!\d)/.exec(value) ?? []).map(Number)),
  ];
  const lines = [
    `HTTP/1.1 ${status} `,
    ...fields.filter(([name]) => !REPLACED.test(name)).map((field) => field.join(": ")),
    ...(isChunked ? ["transfer-encoding: chunked"] : []),
    ...(lengths.length === 1 ? [`content-length: ${lengths[0]}`] : []),
    // Where this reply ends is a guess, so no other may be read from the same connection.
    "connection: close",
  ];
  return {
    text: `${lines.join("\r\n")}\r\n\r\n`,
    isChunked,
    disputedLengths: lengths.length > 1 ? lengths.sort((a, b) => a - b) : undefined,
  };
}
