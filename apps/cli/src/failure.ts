import { printable, printJson, styleFor } from "./terminal/output.js";

export const EXIT = { failure: 1, usage: 2, interrupted: 130 };

const USAGE_CODES = ["invalid_argument", "invalid_url", "invalid_setting"];

interface Failure {
  code: string;
  message: string;
  hint: string;
  retryable: boolean;
  retryAfterMs?: number;
}

// Read by shape, so that `--help` and `--version` need not load the library.
function asFailure(thrown: unknown): Failure {
  const {
    code = "internal",
    message = String(thrown),
    hint = "",
    retryable = false,
    retryAfterMs,
  } = Object(thrown) as Partial<Failure>;
  return { code, message, hint, retryable, retryAfterMs };
}

export function exitCodeFor(thrown: unknown): number {
  return USAGE_CODES.includes(asFailure(thrown).code) ? EXIT.usage : EXIT.failure;
}

/** One line with the cause and the next step, and for `--json` the same as data. */
export function reportFailure(thrown: unknown, json: boolean): void {
  const failure = asFailure(thrown);
  const style = styleFor(process.stderr);
  const line = printable(`${failure.message} ${failure.hint}`.replace(/\s+/g, " ").trim());
  console.error(`${style("red", "webfetch:")} ${line} ${style("dim", `[${failure.code}]`)}`);
  if (json) printJson({ error: failure });
}
