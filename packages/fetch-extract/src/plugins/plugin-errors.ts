import { isWebfetchError, WebfetchError } from "@webfetch/core";
import { cleanText } from "../document/clean-text.js";

const MAX_REASON_LENGTH = 200;

/** `who` is the plugin as a sentence starts with it, such as "The format CSV". */
export function pluginError(who: string, problem: string, cause?: unknown): WebfetchError {
  const reason = cleanText(problem.slice(0, MAX_REASON_LENGTH)).replace(/\s+/g, " ");
  return new WebfetchError("plugin_failed", `${who} ${reason.replace(/[. ]+$/, "")}.`, {
    hint: "Try another source, or tell the plugin's author.",
    cause,
  });
}

/** What a plugin threw. A `WebfetchError` is its own account of the failure, and stands. */
export function thrownBy(who: string, thrown: unknown, { mayHoldSecret = false } = {}): Error {
  if (isWebfetchError(thrown)) return thrown;
  if (!(thrown instanceof Error)) return pluginError(who, "failed", thrown);
  return pluginError(who, `failed: ${mayHoldSecret ? thrown.name : thrown.message}`, thrown);
}

/** For a test such as `matches`, which has to answer at once. */
export function askPlugin(who: string, method: string, ask: () => unknown): boolean {
  try {
    const answer = ask();
    if (!(answer instanceof Promise)) return Boolean(answer);
    answer.catch(() => {});
    throw pluginError(who, `returned a promise from ${method}(), not true or false`);
  } catch (thrown) {
    throw thrownBy(who, thrown);
  }
}

/** Plugins are often plain JavaScript, so nothing the types promise is taken for granted. */
export function checkPlugins<T extends { name: string }>(
  option: string,
  plugins: readonly T[],
  faultOf: (plugin: T) => string | undefined,
): void {
  const invalid = (message: string): WebfetchError =>
    new WebfetchError("invalid_setting", message, { hint: "See docs/extending.md." });
  if (!Array.isArray(plugins)) throw invalid(`The option ${option} must be a list.`);
  for (const [at, plugin] of plugins.entries()) {
    const isNamed = typeof plugin?.name === "string" && plugin.name.trim() !== "";
    const fault = isNamed ? faultOf(plugin) : "has no name";
    if (fault) throw invalid(`The option ${option}[${at}] ${fault}.`);
  }
}
