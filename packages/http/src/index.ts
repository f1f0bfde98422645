export {
  createHttp,
  type HttpClient,
  type HttpClientOptions,
  type RequestOptions,
} from "./create-http.js";
export type { GuardProxy } from "./guard-proxy.js";
export { configuredProxies } from "./proxy-choice.js";
export type { Lookup } from "./router.js";
