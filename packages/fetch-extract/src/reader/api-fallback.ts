import { type ErrorCode, type FetchedPage, WebfetchError } from "@webfetch/core";

const PROVISIONAL_MS = 5 * 60 * 1000;
/** From an API, these say more about what to do next than the site's bot check does. */
const TELLING: ReadonlySet<ErrorCode> = new Set(["not_found", "rate_limited", "invalid_setting"]);

/** A copy that is kept only briefly, since the API may soon give a better one. */
export function provisional(fetched: FetchedPage, keepMs = PROVISIONAL_MS): FetchedPage {
  const { policy } = fetched;
  const maxAgeMs = Math.min(keepMs, PROVISIONAL_MS, policy?.maxAgeMs ?? PROVISIONAL_MS);
  return { ...fetched, validators: {}, policy: { ...policy, maxAgeMs, provisional: true } };
}

function standingIn(fetched: FetchedPage, asked: URL, failure: WebfetchError): FetchedPage {
  const { page } = fetched;
  const { host } = new URL(page.url);
  const instead =
    host === asked.host
      ? "The web page was read instead, and may lack some replies."
      : `It was read from ${host} instead.`;
  const notes = [`${failure.message} ${instead}`, ...(page.notes ?? [])];
  return provisional({ ...fetched, page: { ...page, notes } }, failure.retryAfterMs);
}

function bothFailed(api: WebfetchError, page: WebfetchError): WebfetchError {
  const main = TELLING.has(api.code) && page.code !== "not_found" ? api : page;
  return WebfetchError.fromJSON({
    ...main.toJSON(),
    message: `${api.message} The web page failed too: ${page.message}`,
    ...(main === page &&
      api.retryable &&
      page.code !== "not_found" && { retryable: true, hint: api.hint }),
    local: api.local || main.local,
  });
}

/** Runs `read`. If it goes on after a site's API failed, its page or its error says so. */
export async function withApiFallback(
  url: URL,
  read: (onApiFailure: (error: WebfetchError) => void) => Promise<FetchedPage | "unchanged">,
): Promise<FetchedPage | "unchanged"> {
  let failure: WebfetchError | undefined;
  try {
    const result = await read((error) => {
      failure = error;
    });
    return failure && result !== "unchanged" ? standingIn(result, url, failure) : result;
  } catch (thrown) {
    const error = WebfetchError.from(thrown);
    throw failure && error.code !== "aborted" ? bothFailed(failure, error) : thrown;
  }
}
