import type { RunProgress } from "./types.js";

/** The error itself, so that the SDK's classes still match, with the run's progress on it. */
export function withProgress(thrown: unknown, { messages, usage }: RunProgress): Error {
  const error =
    thrown instanceof Error && Object.isExtensible(thrown)
      ? thrown
      : new Error(String(thrown), { cause: thrown });
  // Not enumerable, or logging the error would print the whole conversation.
  return Object.defineProperties(error, {
    messages: { value: messages, configurable: true },
    usage: { value: usage, configurable: true },
  });
}

/** Whether `runTools` threw this for a failed request. It then has the history to resume from. */
export function isRunError(error: unknown): error is Error & RunProgress {
  return error instanceof Error && "messages" in error && "usage" in error;
}
