import { SearchProvider } from "../core/index.js";
interface WikipediaOptions {
    contact?: string;
    endpoint?: string;
}
declare function wikipedia({ contact, endpoint }?: WikipediaOptions): SearchProvider;
export { type WikipediaOptions, wikipedia };
