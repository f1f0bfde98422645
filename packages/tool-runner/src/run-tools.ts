import type Anthropic from "@anthropic-ai/sdk";
import { awaitsHostedTool, blocksOf, callsIn, isBlank } from "./content.js";
import { type Deadline, startDeadline } from "./deadline.js";
import { type Limits, resolveLimits } from "./limits.js";
import { type Reaction, reactTo } from "./reaction.js";
import { Requests, send } from "./requests.js";
import { withProgress } from "./run-error.js";
import { CallRunner, notRun } from "./tools/call-runner.js";
import { createToolbox } from "./tools/toolbox.js";
import type { MessagesClient, RunEvent, RunOptions, RunResult, StoppedBy } from "./types.js";
import { addUsage, noUsage, totalTokens } from "./usage.js";

const NUDGE = "Your last reply had no text. Please give your answer now.";

/** One run of the loop. Its history only ever grows. */
class Run {
  readonly #client: MessagesClient;
  readonly #options: RunOptions;
  readonly #limits: Limits;
  readonly #requests: Requests;
  readonly #deadline: Deadline;
  readonly #calls: CallRunner;
  readonly #state: Omit<RunResult, "stoppedBy">;
  #turns = 0;
  #nudged = false;
  /** What the model wrote before it paused, which its next response carries on from. */
  #pausedText = "";

  constructor(client: MessagesClient, request: Anthropic.MessageCreateParams, options: RunOptions) {
    const toolbox = createToolbox(request.tools ?? [], options);
    const limits = resolveLimits(options);
    const deadline = startDeadline(limits.timeoutMs, [
      options.signal,
      options.requestOptions?.signal,
    ]);
    this.#client = client;
    this.#options = options;
    this.#limits = limits;
    this.#deadline = deadline;
    this.#requests = new Requests(request, toolbox.definitions);
    this.#calls = new CallRunner(request, { toolbox, limits, deadline, emit: this.#emit });
    this.#state = {
      message: undefined,
      text: "",
      messages: [...request.messages],
      usage: noUsage(),
    };
  }

  async toEnd(): Promise<RunResult> {
    try {
      let stoppedBy = this.#boundReached();
      while (!stoppedBy) stoppedBy = (await this.#turn()) ?? this.#boundReached();
      return { ...this.#state, stoppedBy };
    } catch (thrown) {
      const stoppedBy = this.#deadline.reached();
      if (stoppedBy) return { ...this.#state, stoppedBy };
      throw withProgress(thrown, this.#state);
    } finally {
      this.#deadline.release();
    }
  }

  /** The bound that forbids another request, if any does. */
  #boundReached(): StoppedBy | undefined {
    const { maxIterations, maxTotalTokens } = this.#limits;
    if (this.#deadline.reached()) return this.#deadline.reached();
    if (this.#turns > maxIterations) return "max_iterations";
    return totalTokens(this.#state.usage) >= maxTotalTokens ? "max_total_tokens" : undefined;
  }

  /** One request and what follows from it. Returns a reason if the run ends with it. */
  async #turn(): Promise<StoppedBy | undefined> {
    const mustAnswer =
      this.#turns === this.#limits.maxIterations && this.#options.finalAnswer !== false;
    const reaction = reactTo(await this.#ask(mustAnswer));
    const { keep, next, reason } = reaction;
    this.#record(reaction);

    const bound = this.#boundReached();
    const calls = callsIn(keep);
    if (calls.length > 0) {
      const shouldRun = next === "run_tools" && !bound;
      const content = shouldRun ? await this.#calls.runAll(calls) : calls.map(notRun);
      this.#state.messages.push({ role: "user", content });
      this.#requests.releaseToolChoice();
    }

    if (next === "stop") return mustAnswer && reason === "end_turn" ? "max_iterations" : reason;
    if (bound) return bound;
    if (next === "retry_longer" && !this.#requests.raiseMaxTokens()) return reason;
    if (next === "nudge" && !this.#nudge()) return reason;
    return undefined;
  }

  async #ask(mustAnswer: boolean): Promise<Anthropic.Message> {
    const params = this.#requests.next(this.#state.messages, mustAnswer);
    const options = { ...this.#options.requestOptions, signal: this.#deadline.signal };
    const message = await this.#deadline.race(() =>
      send(this.#client, params, options, this.#emit),
    );
    this.#state.message = message;
    addUsage(this.#state.usage, message.usage);
    this.#requests.stayIn(message.container);
    this.#emit({ type: "turn", turn: ++this.#turns, message });
    return message;
  }

  #record({ keep, text, next, isVoid }: Reaction): void {
    if (keep.length > 0) this.#state.messages.push({ role: "assistant", content: keep });
    this.#state.text = isVoid ? "" : this.#pausedText + text;
    if (keep.length > 0) this.#pausedText = next === "resume" ? this.#state.text : "";
  }

  /** Asks once for the answer that an empty reply left out. False if there is no call for it. */
  #nudge(): boolean {
    const { messages, text } = this.#state;
    // While a hosted call is open, the API takes nothing from the user but tool results.
    if (this.#nudged || !isBlank(text) || awaitsHostedTool(blocksOf(messages))) return false;
    this.#nudged = true;
    messages.push({ role: "user", content: NUDGE });
    return true;
  }

  /** A listener's fault must not leave a call without its result, so it is only reported. */
  readonly #emit = (event: RunEvent): void => {
    const tell = async (): Promise<void> => this.#options.onEvent?.(event);
    tell().catch((thrown) =>
      process.emitWarning(`An onEvent listener of runTools threw: ${thrown}`),
    );
  };
}

/**
 * Sends `request`, runs the tools that the model calls, and repeats until the model or a bound ends
 * it. `request` is never changed. It rejects only for bad options and when a request fails.
 */
export async function runTools(
  client: MessagesClient,
  request: Anthropic.MessageCreateParams,
  options: RunOptions = {},
): Promise<RunResult> {
  return new Run(client, request, options).toEnd();
}
