export {
  createHttp,
  type HttpClient,
  type HttpClientOptions,
  type RequestOptions,
} from "./create-http.js";
export type { Lookup } from "./router.js";
