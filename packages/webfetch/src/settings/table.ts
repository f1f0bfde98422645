import type { Pacer, SearchProvider, Store } from "@webfetch/core";
import * as kinds from "./kinds.js";

export interface Setting<T> {
  variable: string;
  kind: kinds.Kind<T>;
  about: string;
  /** Where a stage has its own default, `about` names it instead. */
  default?: T;
}

const setting = <T>(variable: string, kind: kinds.Kind<T>, about: string): Setting<T> => ({
  variable,
  kind,
  about,
});

const withDefault = <T>(
  variable: string,
  kind: kinds.Kind<T>,
  value: NoInfer<T>,
  about: string,
): Setting<T> & { default: T } => ({
  variable,
  kind,
  about,
  default: value,
});

const { choice, flag, list, number, path, text, url } = kinds;
const megabytes = number(0.001, { whole: false });

/** Every setting, by its option's name. Variables, checks and docs/settings.md all come from here. */
export const SETTINGS = {
  providers: setting(
    "WEBFETCH_PROVIDERS",
    list(kinds.orObject<string, SearchProvider>(text, "search")),
    "Provider names, or plugin packages or paths. Exactly these are used, in this order.",
  ),
  dirs: setting(
    "WEBFETCH_DIRS",
    kinds.paths,
    "Folders to search. Web providers are then off, unless `providers` also names `local`.",
  ),
  searxngUrl: setting("SEARXNG_URL", url, "Your SearXNG server. Turns that provider on."),
  braveApiKey: setting("BRAVE_API_KEY", text, "Turns Brave on."),
  jinaApiKey: setting(
    "JINA_API_KEY",
    text,
    "Turns Jina search on, and is sent to Jina Reader if that is used.",
  ),
  tavilyApiKey: setting("TAVILY_API_KEY", text, "Turns keyed Tavily on."),
  serperApiKey: setting("SERPER_API_KEY", text, "Turns Serper on."),
  keenableApiKey: setting(
    "KEENABLE_API_KEY",
    text,
    "Raises Keenable's limits. Does not change who is asked.",
  ),
  parallelApiKey: setting(
    "PARALLEL_API_KEY",
    text,
    "Raises Parallel's limits. Does not change who is asked.",
  ),
  exaApiKey: setting("EXA_API_KEY", text, "Raises Exa's limits. Does not change who is asked."),
  contact: setting(
    "WEBFETCH_CONTACT",
    text,
    "Your e-mail address or URL. Sent to Wikimedia's sites alone, which allow more requests with one.",
  ),
  paces: setting(
    "WEBFETCH_PACE",
    kinds.paces,
    "The most searches a provider is sent, by all processes together: `searxng=5/s,brave=1/2s`.",
  ),
  fusion: withDefault(
    "WEBFETCH_FUSION",
    flag,
    false,
    "Ask every provider and merge their hits, instead of failing over.",
  ),
  language: setting(
    "WEBFETCH_LANGUAGE",
    kinds.language,
    "The language of the results, such as `de`.",
  ),
  region: setting("WEBFETCH_REGION", kinds.region, "The country of the results, such as `DE`."),
  safeSearch: setting(
    "WEBFETCH_SAFE_SEARCH",
    choice("off", "moderate", "strict"),
    "`off`, `moderate` or `strict`. Unset leaves it to the provider.",
  ),
  hits: withDefault("WEBFETCH_HITS", number(1), 10, "How many hits are read."),
  maxQueryLength: withDefault(
    "WEBFETCH_MAX_QUERY_LENGTH",
    number(1),
    2000,
    "The longest query, in characters.",
  ),
  callTimeoutMs: withDefault(
    "WEBFETCH_CALL_TIMEOUT_MS",
    number(1),
    20_000,
    "The deadline of a whole search or read.",
  ),
  pageTimeoutMs: withDefault(
    "WEBFETCH_PAGE_TIMEOUT_MS",
    number(1),
    8000,
    "The deadline of one page, from DNS to extraction.",
  ),
  graceMs: withDefault(
    "WEBFETCH_GRACE_MS",
    number(0),
    1000,
    "How much longer downloads get once half of a search's pages are in.",
  ),
  threads: setting(
    "WEBFETCH_THREADS",
    number(0),
    "The most threads that parse and rank; with 0 the calling thread does. Default: one a core, from 2 to 8.",
  ),
  allowHosts: withDefault(
    "WEBFETCH_ALLOW_HOSTS",
    list(text),
    [],
    "Private hosts that pages may come from: names, `host:port` and CIDR ranges.",
  ),
  hostHeaders: setting(
    "WEBFETCH_HOST_HEADERS",
    kinds.headersByHost,
    'Headers for certain hosts, as JSON: `{"wiki.example.org": {"Cookie": "id=1"}}`.',
  ),
  userAgent: setting("WEBFETCH_USER_AGENT", text, "Replaces the `User-Agent` header."),
  connectionsPerHost: withDefault(
    "WEBFETCH_CONNECTIONS_PER_HOST",
    number(1),
    10,
    "Further requests to a host wait their turn.",
  ),
  maxRedirects: withDefault(
    "WEBFETCH_MAX_REDIRECTS",
    number(0),
    10,
    "The most redirects a page may take.",
  ),
  maxTextMb: withDefault(
    "WEBFETCH_MAX_TEXT_MB",
    megabytes,
    20,
    "The largest HTML or text, once decompressed.",
  ),
  maxPdfMb: withDefault("WEBFETCH_MAX_PDF_MB", megabytes, 50, "The largest PDF."),
  maxImageMb: withDefault("WEBFETCH_MAX_IMAGE_MB", megabytes, 30, "The largest image file."),
  maxImageMegapixels: withDefault(
    "WEBFETCH_MAX_IMAGE_MEGAPIXELS",
    number(1),
    64,
    "The largest image that is decoded, in millions of pixels.",
  ),
  maxArchiveMb: withDefault(
    "WEBFETCH_MAX_ARCHIVE_MB",
    megabytes,
    50,
    "The largest Office file or EPUB.",
  ),
  maxUnpackedMb: withDefault(
    "WEBFETCH_MAX_UNPACKED_MB",
    megabytes,
    100,
    "The most that an Office file or EPUB may unpack to, pictures aside.",
  ),
  extractor: withDefault(
    "WEBFETCH_EXTRACTOR",
    choice("model", "readability"),
    "model",
    "What picks a page's main content: `model` or `readability`.",
  ),
  renderer: withDefault(
    "WEBFETCH_RENDERER",
    list(choice("off", "browser", "jina")),
    ["off"],
    "What to try, in order, for script-built or refused pages: `browser`, `jina`.",
  ),
  browserPath: setting(
    "WEBFETCH_BROWSER_PATH",
    path,
    "Chromium's program, if it is not on `PATH`.",
  ),
  jinaReaderUrl: setting("WEBFETCH_JINA_READER_URL", url, "Replaces Jina Reader's endpoint."),
  siteApis: withDefault(
    "WEBFETCH_SITE_APIS",
    flag,
    true,
    "Read Stack Exchange and GitHub through their APIs.",
  ),
  githubToken: setting(
    "WEBFETCH_GITHUB_TOKEN",
    kinds.token,
    "Raises GitHub's quota, and lets every caller read the private repositories that it can see.",
  ),
  githubUrl: setting("WEBFETCH_GITHUB_URL", url, "Replaces `https://api.github.com`."),
  stackexchangeUrl: setting(
    "WEBFETCH_STACKEXCHANGE_URL",
    url,
    "Replaces `https://api.stackexchange.com`.",
  ),
  obeyRobots: withDefault(
    "WEBFETCH_OBEY_ROBOTS",
    flag,
    false,
    "Read no page that `robots.txt` disallows.",
  ),
  home: setting(
    "WEBFETCH_HOME",
    path,
    "The data folder. Unset, it is `webfetch` in the platform's cache folder.",
  ),
  cache: setting(
    "WEBFETCH_CACHE",
    kinds.orObject<string, Store & Partial<Pacer>>(kinds.cacheLocation, "get"),
    "A SQLite file, a `redis://` URL, or `off`. Unset, it is `cache.db` in the data folder.",
  ),
  cacheMaxMb: withDefault(
    "WEBFETCH_CACHE_MAX_MB",
    megabytes,
    500,
    "Past this size, the entries used least recently go.",
  ),
  similarQueries: withDefault(
    "WEBFETCH_SIMILAR_QUERIES",
    flag,
    true,
    "Reuse the hits of a query that asked the same in other words.",
  ),
  privateQueries: withDefault(
    "WEBFETCH_PRIVATE_QUERIES",
    flag,
    false,
    "For a cache that colleagues share: show no matched query or finding, and keep no `private` page or hit of Parallel's. Always on over HTTP.",
  ),
  braveStorageMs: setting(
    "WEBFETCH_BRAVE_STORAGE_MS",
    number(0),
    "How long Brave's hits may be stored, if your plan allows more than 15 minutes.",
  ),
  offline: withDefault(
    "WEBFETCH_OFFLINE",
    flag,
    false,
    "Answer from stored pages and make no request.",
  ),
  models: withDefault(
    "WEBFETCH_MODELS",
    choice("auto", "on", "off"),
    "auto",
    "`auto` uses models already downloaded, `on` downloads and waits for them, `off` uses none.",
  ),
  modelDir: setting(
    "WEBFETCH_MODEL_DIR",
    path,
    "Where models are kept. Unset, it is `models` in the data folder.",
  ),
  modelHubUrl: setting("WEBFETCH_MODEL_HUB_URL", url, "A mirror of huggingface.co."),
  rerankTimeoutMs: withDefault(
    "WEBFETCH_RERANK_TIMEOUT_MS",
    number(1),
    2000,
    "How long the reranker may take in a search.",
  ),
};
