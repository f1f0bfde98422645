import { Page, CallContext, Scorer } from "../core/index.js";
interface Excerpt {
    page: Page;
    passages: string[];
}
interface RankOptions extends Partial<CallContext> {
    maxTokens?: number;
    labelCost?: (page: Page) => number;
    wholeLists?: boolean;
    scorer?: Scorer;
    scorerTimeoutMs?: number;
}
interface Ranking {
    excerpts: Excerpt[];
    weak: boolean;
}
declare function rank(pages: readonly Page[], query: string, options?: RankOptions): Promise<Ranking>;
declare function looksAnswered(pages: readonly Page[], query: string): boolean;
export { type Excerpt, type RankOptions, type Ranking, looksAnswered, rank };
