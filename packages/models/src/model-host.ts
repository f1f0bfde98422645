import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { untilAborted, WebfetchError } from "@webfetch/core";
import type { FromChild, Job, Results, Setup } from "./protocol.js";

/** After a crash, searches go on without models for this long rather than wait on each restart. */
const COOLDOWN_MS = 30_000;

function modelFailure(cause: string): WebfetchError {
  return new WebfetchError("model_failed", `The models failed: ${cause.split("\n")[0]}`, {
    hint: "Run `webfetch doctor`, or set WEBFETCH_MODELS=off.",
  });
}

/** Runs jobs in a child process, which starts on demand and never keeps its parent alive. */
export class ModelHost {
  readonly #setup: Setup;
  readonly #waiting = new Map<number, (message: Omit<FromChild, "id">) => void>();
  #child?: ChildProcess;
  #lastId = 0;
  #cooldownUntil = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  async run<J extends Job>(job: J, signal: AbortSignal): Promise<Results[J["type"]]> {
    const child = this.start();
    if (!child) throw modelFailure("their process ended a moment ago.");
    const id = ++this.#lastId;
    const answered = new Promise<Omit<FromChild, "id">>((resolve) =>
      this.#waiting.set(id, resolve),
    );
    const send = (message: object): void => void (child.connected && child.send(message, () => {}));
    child.ref();
    child.channel?.ref();
    send({ id, job });
    try {
      const { result, error } = await untilAborted(answered, signal);
      if (error !== undefined) throw modelFailure(error);
      return result as Results[J["type"]];
    } finally {
      if (signal.aborted) send({ id, cancel: true });
      this.#waiting.delete(id);
      if (this.#waiting.size === 0) release(child);
    }
  }

  /** The running process, which begins to load its models at once; none during a cooldown. */
  start(): ChildProcess | undefined {
    if (this.#child || Date.now() < this.#cooldownUntil) return this.#child;
    const program = createRequire(import.meta.url).resolve("#model-process");
    const child = fork(program, [JSON.stringify(this.#setup)], {
      // The runtime reports to its maker unless told otherwise, and prints where it likes.
      env: { ...process.env, ORT_DISABLE_TELEMETRY: "1" },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      execArgv: [],
      serialization: "advanced",
    });
    const ended = (): void => {
      if (this.#child !== child) return;
      this.#cooldownUntil = Date.now() + COOLDOWN_MS;
      this.close();
    };
    child.on("message", (message: FromChild) => this.#waiting.get(message.id)?.(message));
    child.on("exit", ended).on("error", ended);
    release(child);
    this.#child = child;
    return child;
  }

  close(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
    for (const answer of this.#waiting.values()) answer({ error: "their process ended." });
  }
}

function release(child: ChildProcess): void {
  child.unref();
  child.channel?.unref();
}
