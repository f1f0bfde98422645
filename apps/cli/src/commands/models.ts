import type { WebfetchError } from "webfetch";
import { openModels } from "webfetch/admin";
import { type CommonFlags, optionsFor } from "../session.js";
import { printJson, printNote } from "../terminal/output.js";
import { createProgress } from "../terminal/progress.js";

type Models = ReturnType<typeof openModels>;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

async function pull(store: Models): Promise<WebfetchError[]> {
  const progress = createProgress();
  const failures = await store.pull({
    onProgress: ({ model, file, bytes, total }) =>
      progress.showLong(
        `Downloading ${model}/${file}: ${megabytes(bytes)}${total ? ` of ${megabytes(total)}` : ""} MB`,
      ),
  });
  progress.clear();
  return failures;
}

function printStatus({
  folder,
  embedder,
  reranker,
  installRuntime,
}: ReturnType<Models["status"]>): void {
  const absent = "not downloaded; run: webfetch models pull";
  console.log(
    `folder    ${folder}\nembedder  ${embedder ?? absent}\nreranker  ${reranker ?? absent}`,
  );
  console.log(`runtime   ${installRuntime ? `missing; run: ${installRuntime}` : "installed"}`);
}

export async function models(action: string, flags: CommonFlags): Promise<void> {
  const store = openModels(await optionsFor(flags));
  const [failure] = action === "pull" ? await pull(store) : [];
  const status = store.status();
  if (failure && !status.embedder && !status.reranker) throw failure;
  if (flags.json) printJson(status);
  else printStatus(status);
  if (failure) printNote(`${failure.message} The other model is used alone. ${failure.hint}`);
}
