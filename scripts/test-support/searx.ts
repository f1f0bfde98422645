import { spawn } from "node:child_process";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { tempFolder } from "./folders.js";
import { closedPort } from "./servers.js";

/**
 * Starts Debian's searx and resolves to its address. Its only engine asks `engineUrl`, which
 * answers `{ results: [{ url, title, content }] }`.
 */
export async function startSearx(engineUrl: string): Promise<string> {
  const port = await closedPort();
  const shared = "/usr/share/python3-searx";
  const settings = {
    general: { debug: false, instance_name: "test" },
    brand: {},
    search: {
      safe_search: 0,
      autocomplete: "",
      default_lang: "",
      ban_time_on_fail: 0,
      max_ban_time_on_fail: 0,
      prefer_configured_language: false,
    },
    server: {
      port,
      bind_address: "127.0.0.1",
      secret_key: "test",
      base_url: false,
      image_proxy: false,
      http_protocol_version: "1.0",
    },
    ui: {
      static_path: `${shared}/static`,
      templates_path: `${shared}/templates`,
      default_theme: "oscar",
      default_locale: "",
    },
    outgoing: { request_timeout: 10 },
    locales: { en: "English" },
    doi_resolvers: { none: "http://127.0.0.1/" },
    default_doi_resolver: "none",
    engines: [
      {
        name: "mock",
        engine: "json_engine",
        shortcut: "m",
        categories: "general",
        enable_http: true,
        search_url: `${engineUrl}/?q={query}`,
        results_query: "results",
        url_query: "url",
        title_query: "title",
        content_query: "content",
      },
    ],
  };
  const folder = tempFolder({ "settings.yml": JSON.stringify(settings, null, 1) });
  const env = { PATH: process.env.PATH, SEARX_SETTINGS_PATH: join(folder, "settings.yml") };
  const searx = spawn("searx-run", { env, stdio: "ignore" });
  onTestFinished(() => void searx.kill());
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/config`), { timeout: 50_000, interval: 200 });
  return url;
}
