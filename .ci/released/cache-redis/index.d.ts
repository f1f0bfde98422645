import { Store, Pacer, EntryOptions, PaceState, StoreInfo } from "../core/index.js";
interface RedisCacheOptions {
    url: string;
    prefix?: string;
}
declare class RedisCache implements Store, Pacer {
    #private;
    constructor(options: string | RedisCacheOptions);
    get(key: string): Promise<Uint8Array | undefined>;
    set(key: string, value: Uint8Array, { keepMs, digest }: EntryOptions): Promise<void>;
    delete(key: string): Promise<void>;
    scan(prefix: string): AsyncIterable<{
        key: string;
        digest?: Uint8Array;
    }>;
    claim(name: string, holder: string, ms: number): Promise<boolean>;
    release(name: string, holder: string): Promise<void>;
    increment(amounts: Record<string, number>): Promise<void>;
    counters(): Promise<Record<string, number>>;
    updatePace(key: string, change: (state: PaceState) => PaceState): Promise<PaceState>;
    info(): Promise<StoreInfo>;
    prune(): Promise<number>;
    clear(): Promise<number>;
    close(): Promise<void>;
}
export { RedisCache, type RedisCacheOptions };
