import {
  type Http,
  type HttpRequest,
  type HttpResponse,
  redact,
  secretsInRequest,
} from "@webfetch/core";
import { withoutLogin } from "@webfetch/core/text";
import type { Settings } from "../settings/resolve.js";
import { secretsInVariable } from "../settings/variables.js";

/** A provider's reply with its secrets masked. It is an `EngineReply` of the contract suite too. */
export interface RecordedReply {
  provider: string;
  request: HttpRequest;
  status: number;
  headers: Record<string, string>;
  /** As it arrived, once decompressed. */
  body: string;
}

export interface Recorder {
  /** The same client, which keeps each reply under the provider's name. */
  recording<T extends Http>(provider: string, http: T): T;
  replies(): RecordedReply[];
}

/** They describe bytes on the wire, which the saved body no longer is. */
const TRANSPORT = /^(content-(length|encoding)|transfer-encoding|connection|keep-alive)$/;
/** Shorter values of variables that no request carried are more likely words than keys. */
const SHORTEST_KEY = 8;

function mapStrings<T>(value: T, change: (text: string) => string): T {
  return JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === "string" ? change(each) : each,
  );
}

function savedHeaders({ headers }: HttpResponse): Record<string, string> {
  const kept = Object.entries(headers).filter(([name]) => !TRANSPORT.test(name));
  return Object.fromEntries(
    kept.map(([name, value = ""]) => [
      name,
      redact(value, secretsInRequest({ url: "", headers: { [name]: value } })),
    ]),
  );
}

export function createRecorder({ env, contact }: Settings): Recorder {
  const recorded: RecordedReply[] = [];
  return {
    recording: (provider, http) => ({
      ...http,
      async request(request, options) {
        const response = await http.request(request, options);
        const { status } = response;
        recorded.push({
          provider,
          request,
          status,
          headers: savedHeaders(response),
          body: response.text(),
        });
        return response;
      },
    }),
    replies() {
      const inVariables = Object.entries(env).flatMap(([name, value = ""]) =>
        secretsInVariable(name, value),
      );
      const secrets = [
        ...recorded.flatMap(({ request }) => secretsInRequest(request)),
        ...inVariables.filter((secret) => secret.length >= SHORTEST_KEY),
        ...(contact ? [contact] : []),
      ];
      return recorded.map(({ provider, request, ...reply }) => ({
        provider,
        ...mapStrings(
          { request: { ...request, url: withoutLogin(request.url) }, ...reply },
          (text) => redact(text, secrets),
        ),
      }));
    },
  };
}
