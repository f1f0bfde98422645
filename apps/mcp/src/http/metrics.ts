import type { WebfetchEvent } from "webfetch";

const SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, Number.POSITIVE_INFINITY];

const ABOUT = {
  webfetch_http_requests_total: ["counter", "HTTP requests, by status."],
  webfetch_tool_calls_total: ["counter", "Tool calls, by tool and outcome."],
  webfetch_tool_call_seconds: ["histogram", "How long tool calls took, once admitted."],
  webfetch_searches_total: ["counter", "Searches, by where their hits came from."],
  webfetch_provider_requests_total: ["counter", "Searches put to a provider, by outcome."],
  webfetch_pages_total: ["counter", "Result pages, by what became of them."],
  webfetch_cache_errors_total: ["counter", "Uses of the cache that failed, by kind of access."],
  webfetch_calls_running: ["gauge", "Tool calls under way."],
  webfetch_calls_waiting: ["gauge", "Tool calls in the queue."],
  process_resident_memory_bytes: ["gauge", "Resident memory."],
  process_cpu_seconds_total: ["counter", "User and system CPU time."],
  nodejs_heap_size_used_bytes: ["gauge", "JavaScript heap in use."],
} as const;

type Name = keyof typeof ABOUT;

function seriesOf(name: string, labels: Record<string, string | number>): string {
  const pairs = Object.entries(labels).map(
    ([label, value]) => `${label}=${JSON.stringify(`${value}`)}`,
  );
  return pairs.length > 0 ? `${name}{${pairs.join(",")}}` : name;
}

/** This process's figures in Prometheus's text format. No label holds a query or an address. */
export class Metrics {
  readonly #values = new Map<string, number>();

  request(status: number): void {
    this.#add("webfetch_http_requests_total", { status });
  }

  toolCall(tool: string, outcome: string, ms: number): void {
    const seconds = ms / 1000;
    this.#add("webfetch_tool_calls_total", { tool, outcome });
    for (const bound of SECONDS) {
      const le = Number.isFinite(bound) ? bound : "+Inf";
      this.#add("webfetch_tool_call_seconds_bucket", { tool, le }, seconds <= bound ? 1 : 0);
    }
    this.#add("webfetch_tool_call_seconds_sum", { tool }, seconds);
    this.#add("webfetch_tool_call_seconds_count", { tool });
  }

  event(event: WebfetchEvent): void {
    if (event.type === "hits") this.#add("webfetch_searches_total", { from: event.from });
    if (event.type === "page") this.#add("webfetch_pages_total", { fate: event.fate });
    if (event.type === "cache_error")
      this.#add("webfetch_cache_errors_total", { access: event.access });
    if (event.type === "provider") {
      const labels = { provider: event.provider, outcome: event.error ?? "ok" };
      this.#add("webfetch_provider_requests_total", labels);
    }
  }

  render({ running, waiting }: { running: number; waiting: number }): string {
    const { rss, heapUsed } = process.memoryUsage();
    const { user, system } = process.cpuUsage();
    const now: Partial<Record<Name, number>> = {
      webfetch_calls_running: running,
      webfetch_calls_waiting: waiting,
      process_resident_memory_bytes: rss,
      process_cpu_seconds_total: (user + system) / 1e6,
      nodejs_heap_size_used_bytes: heapUsed,
    };
    const samples = [...this.#values, ...Object.entries(now)].map((sample) => sample.join(" "));
    const lines = Object.entries(ABOUT).flatMap(([name, [type, help]]) => [
      `# HELP ${name} ${help}`,
      `# TYPE ${name} ${type}`,
      ...samples.filter((sample) => sample.startsWith(name)),
    ]);
    return `${lines.join("\n")}\n`;
  }

  #add(
    name: `${Name}${"" | "_bucket" | "_sum" | "_count"}`,
    labels: Record<string, string | number>,
    amount = 1,
  ): void {
    const series = seriesOf(name, labels);
    this.#values.set(series, (this.#values.get(series) ?? 0) + amount);
  }
}
