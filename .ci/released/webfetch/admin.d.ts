import { CacheInfo, Assumptions, Stats, Finding as Finding$1 } from "../cache/index.js";
export { Assumptions, formatCacheInfo, formatStats } from "../cache/index.js";
import { P as PipelineOptions } from "./resolve-shared.js";
import { Models } from "../models/index.js";
import { ErrorCode } from "../core/index.js";
interface CacheAdmin {
    info(): Promise<CacheInfo>;
    stats(assumptions?: Partial<Assumptions>): Promise<Stats>;
    prune(): Promise<number>;
    clear(options?: {
        findings?: boolean;
    }): Promise<number>;
    saveFinding(finding: Finding$1): Promise<void>;
}
declare function openCache(options?: PipelineOptions): CacheAdmin;
declare function openModels(options?: PipelineOptions): Pick<Models, "status" | "pull">;
declare function describeSetup(options?: PipelineOptions): Promise<{
    providers: string[];
    models: string[];
    offline: boolean;
}>;
interface Finding {
    status: "ok" | "off" | "warning" | "failed";
    detail: string;
    fix?: string;
    code?: ErrorCode;
}
interface Check extends Finding {
    part: "settings" | "provider" | "proxy" | "cache" | "models" | "browser";
    name: string;
}
interface DoctorReport {
    ok: boolean;
    checks: Check[];
}
declare function doctor(options?: PipelineOptions): Promise<DoctorReport>;
declare function checkProviders(options?: PipelineOptions): void;
export { type CacheAdmin, type DoctorReport, checkProviders, describeSetup, doctor, openCache, openModels };
