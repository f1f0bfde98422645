import { join } from "node:path";
import { type CallContext, WebfetchError } from "@webfetch/core";
import type { HttpClient } from "@webfetch/http";
import { type LoadedModels, localModels, type Models } from "@webfetch/models";
import type { Settings } from "../settings/resolve.js";

export interface ModelStage {
  models: Models;
  /** Under `models: "on"`, waits for the download and the load. A failure is one warning. */
  prepare(emit: CallContext["emit"]): Promise<void>;
  /** What there is to use now. Asking starts the load, so ask before waiting for the network. */
  loaded(): LoadedModels | undefined;
  close(): void;
}

export function createModelStage(settings: Settings, home: string, http: HttpClient): ModelStage {
  const models = localModels({
    folder: settings.modelDir ?? join(home, "models"),
    hubUrl: settings.modelHubUrl,
    http,
  });
  const closing = new AbortController();
  let preparing: Promise<void> | undefined;

  async function obtain(warn: (problem: string) => void): Promise<void> {
    const { installRuntime } = models.status();
    if (installRuntime) return warn(`Their runtime is missing. Add it with: ${installRuntime}`);
    const { signal } = closing;
    const failures = await models.pull({ signal });
    await models
      .load()
      ?.ready(signal)
      .catch((error) => failures.push(WebfetchError.from(error)));
    for (const { message, hint } of failures) warn(`${message} ${hint}`);
  }

  return {
    models,
    async prepare(emit) {
      if (settings.models !== "on" || settings.offline) return;
      preparing ??= obtain((problem) =>
        emit({ type: "warning", message: `Models are not all in use. ${problem}` }),
      );
      await preparing;
    },
    loaded: () => (settings.models === "off" ? undefined : models.load()),
    close() {
      closing.abort();
      models.close();
    },
  };
}
