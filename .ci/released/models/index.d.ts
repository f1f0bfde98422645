import { HttpClient } from "../http/index.js";
import { Scorer, Embedder, WebfetchError } from "../core/index.js";
interface DownloadProgress {
    model: string;
    file: string;
    bytes: number;
    total?: number;
}
interface Download {
    http: HttpClient;
    hubUrl: string;
    folder: string;
    signal?: AbortSignal;
    onProgress?: (progress: DownloadProgress) => void;
}
interface ModelsOptions {
    folder: string;
    hubUrl?: string;
    http?: HttpClient;
}
interface ModelsStatus {
    folder: string;
    installRuntime?: string;
    embedder?: string;
    reranker?: string;
}
interface LoadedModels {
    scorer: Scorer;
    embedder?: Embedder;
    ready(signal: AbortSignal): Promise<void>;
}
interface Models {
    status(): ModelsStatus;
    pull(options?: Pick<Download, "signal" | "onProgress">): Promise<WebfetchError[]>;
    load(): LoadedModels | undefined;
    close(): void;
}
declare function localModels(options: ModelsOptions): Models;
export { type DownloadProgress, type LoadedModels, type Models, type ModelsOptions, type ModelsStatus, localModels };
