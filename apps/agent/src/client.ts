import Anthropic, { type ClientOptions } from "@anthropic-ai/sdk";
import { WebfetchError } from "webfetch";

type Environment = Record<string, string | undefined>;

const KEY_HINT = "Put a key from the Claude Console in the environment or in ./.env.";

/** Node's own `fetch` ignores the proxy variables. */
async function proxyOptions(env: Environment): Promise<ClientOptions> {
  const read = (name: string): string => env[name.toLowerCase()] || env[name] || "";
  // undici always lets a SOCKS proxy resolve names, and has one spelling for that.
  const proxy = (name: string): string =>
    (read(name) || read("ALL_PROXY")).replace(/^socks5h:/i, "socks5:");
  const proxies = { httpProxy: proxy("HTTP_PROXY"), httpsProxy: proxy("HTTPS_PROXY") };
  if (!proxies.httpProxy && !proxies.httpsProxy) return {};
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({ ...proxies, noProxy: read("NO_PROXY") });
  // undici's types and the copy of them that Node ships are alike in all but name.
  return { fetch, fetchOptions: { dispatcher } } as unknown as ClientOptions;
}

export async function createClient(env: Environment): Promise<Anthropic> {
  const apiKey = env.ANTHROPIC_API_KEY?.trim() ?? "";
  // Checked here because the error for a header that can't be sent would quote the key.
  if (!/^[!-~]+$/.test(apiKey)) {
    const problem = apiKey ? "has characters that no key has" : "is not set";
    throw new WebfetchError("invalid_setting", `ANTHROPIC_API_KEY ${problem}.`, { hint: KEY_HINT });
  }
  const baseURL = env.ANTHROPIC_BASE_URL?.trim() || undefined;
  return new Anthropic({ apiKey, authToken: null, baseURL, ...(await proxyOptions(env)) });
}

/** One line with the cause and the next step. */
export function describeFailure(error: unknown): string {
  if (error instanceof Anthropic.AuthenticationError) {
    return `The Anthropic API refused ANTHROPIC_API_KEY. ${KEY_HINT}`;
  }
  if (error instanceof Anthropic.APIConnectionError) {
    return "Can't reach the Anthropic API. Check the network, HTTPS_PROXY and ANTHROPIC_BASE_URL.";
  }
  if (error instanceof Anthropic.APIError) {
    const reason = String(Object(error.error).error?.message ?? error.message).replace(/\s+/g, " ");
    const hint = error.status === 404 ? " Check the name given to --model." : "";
    return `The Anthropic API answered ${error.status} (${reason}).${hint}`;
  }
  const { message, hint } = WebfetchError.from(error);
  return `${message} ${hint}`;
}
