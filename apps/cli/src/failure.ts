import { printable } from "@webfetch/core/text";
import { EXIT } from "./exit-codes.js";
import { printJson, styleFor } from "./terminal/output.js";

const USAGE_CODES = ["invalid_argument", "invalid_url", "invalid_setting"];

interface Failure {
  code: string;
  message: string;
  hint: string;
  retryable: boolean;
  retryAfterMs?: number;
}

// Read by shape, so that a mistake in the command need not load the library.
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

/** The tools name their arguments as a model gives them; here they were given as flags. */
function withFlagNames(text: string): string {
  return text.replace(
    /(?<=^|Correct )(time_range|freshness|(in|ex)clude_domains)\b|\bmax_pages\b/g,
    (name) => `--${name.replace("_", "-")}`,
  );
}

/** One line with the cause and the next step, and for `--json` the same as data. */
export function reportFailure(thrown: unknown, json: boolean): void {
  const failure = asFailure(thrown);
  const style = styleFor(process.stderr);
  const line = printable(
    withFlagNames(`${failure.message} ${failure.hint}`).replace(/\s+/g, " ").trim(),
  );
  console.error(`${style("red", "webfetch:")} ${line} ${style("dim", `[${failure.code}]`)}`);
  if (json) printJson({ error: failure });
}

/** For `--json`: a mistake in the command, which the parser has already put on stderr. */
export function printUsageAsJson(mistake: string): void {
  const message = mistake.replace(/^error: /, "");
  const hint = "See webfetch --help.";
  printJson({ error: { code: "invalid_argument", message, hint, retryable: false } });
}

/** An error that nothing was waiting for. Its message may hold a key, so only its kind is shown. */
export function reportStray(thrown: unknown): void {
  console.error(
    `webfetch: Ignored an unhandled ${Object(thrown).name ?? "error"}, likely a plugin's.`,
  );
}
