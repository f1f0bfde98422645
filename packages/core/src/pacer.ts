/** A few named numbers, such as when a provider may next be asked. */
export type PaceState = Record<string, number>;

/** Keeps pacing state where every process that uses a provider sees it. It holds no policy. */
export interface Pacer {
  /**
   * Atomically replaces the state under `key` (at first `{}`) and resolves to the new one.
   * `change` may run again if another process got there first; only its last run counts.
   */
  updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState>;
}
