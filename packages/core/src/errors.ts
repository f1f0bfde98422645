/** Whether trying again can help, by code. A throw site may know better and override it. */
const RETRYABLE = {
  // The caller
  invalid_argument: false,
  invalid_setting: false,
  invalid_url: false,
  aborted: false,
  // The network
  timeout: true,
  dns_failure: true,
  connection_refused: true,
  connection_failed: true,
  bad_certificate: false,
  proxy_failed: true,
  private_address: false,
  too_many_redirects: false,
  redirect_loop: false,
  too_large: false,
  // A page
  not_found: false,
  forbidden: false,
  rate_limited: true,
  http_error: false,
  blocked: false,
  needs_javascript: false,
  unsupported_type: false,
  no_text_layer: false,
  unreadable: false,
  robots_disallowed: false,
  redirect_refused: false,
  file_forbidden: false,
  section_not_found: false,
  // A search provider
  provider_blocked: true,
  provider_throttled: true,
  provider_quota: false,
  provider_auth: false,
  provider_forbidden: false,
  provider_bad_request: false,
  provider_malformed: true,
  provider_failed: true,
  all_providers_failed: true,
  // Ourselves
  no_network: true,
  not_cached: false,
  cache_failed: true,
  missing_dependency: false,
  model_failed: true,
  plugin_failed: false,
  internal: false,
} as const;

export type ErrorCode = keyof typeof RETRYABLE;

export interface ErrorDetails {
  /** The next step, as a sentence. */
  hint: string;
  /** Defaults to what is usual for the code. */
  retryable?: boolean;
  retryAfterMs?: number;
  /** The HTTP status, when a server answered. */
  status?: number;
  /** The cause may lie with this process or machine, so it is not held against the site. */
  local?: boolean;
  /** With `unsupported_type`: the document has no text, but can be shown as a picture. */
  isPicture?: boolean;
  cause?: unknown;
}

/** Every failure webfetch reports. Match on `code`: it holds across copies of this package. */
export class WebfetchError extends Error {
  override readonly name = "WebfetchError";
  readonly code: ErrorCode;
  readonly hint: string;
  readonly retryable: boolean;
  readonly retryAfterMs?: number;
  readonly status?: number;
  readonly local?: boolean;
  readonly isPicture?: boolean;

  constructor(code: ErrorCode, message: string, details: ErrorDetails) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    this.hint = details.hint;
    this.retryable = details.retryable ?? RETRYABLE[code];
    this.retryAfterMs = details.retryAfterMs;
    this.status = details.status;
    this.local = details.local;
    this.isPicture = details.isPicture;
  }

  /** Plain data that survives a thread boundary or a store; `fromJSON` reverses it. */
  toJSON(): ErrorData {
    const { code, message, hint, retryable, retryAfterMs, status, local, isPicture } = this;
    const marks = { ...(local && { local }), ...(isPicture && { isPicture }) };
    return { code, message, hint, retryable, retryAfterMs, status, ...marks };
  }

  static fromJSON({ code, message, ...details }: ErrorData): WebfetchError {
    return new WebfetchError(code, message, details);
  }

  /** Anything thrown, as a `WebfetchError`. Abort reasons become `timeout` or `aborted`. */
  static from(thrown: unknown): WebfetchError {
    if (isWebfetchError(thrown)) return thrown;
    const name = thrown instanceof Error ? thrown.name : undefined;
    if (name === "TimeoutError") {
      return new WebfetchError("timeout", "The call ran out of time.", { hint: "Try again." });
    }
    if (name === "AbortError") {
      return new WebfetchError("aborted", "The call was cancelled.", {
        hint: "Call again if the result is still needed.",
      });
    }
    const reason =
      thrown instanceof Error ? thrown.message : "a value that is not an Error was thrown";
    return new WebfetchError("internal", `Unexpected failure: ${reason}`, {
      hint: "If it happens again, please report it as a bug.",
      cause: thrown,
    });
  }
}

export interface ErrorData extends Omit<ErrorDetails, "cause"> {
  code: ErrorCode;
  message: string;
}

export function isWebfetchError(value: unknown): value is WebfetchError {
  return value instanceof Error && value.name === "WebfetchError" && "code" in value;
}
