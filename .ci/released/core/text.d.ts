interface Span {
    start: number;
    end: number;
}
declare function sentences(text: string, maxLength?: number): Span[];
declare function estimateTokens(text: string): number;
declare function lengthWithin(text: string, maxTokens: number): number;
declare function clip(text: string, maxTokens: number): string;
declare function fold(text: string): string;
declare function isUnspaced(text: string): boolean;
declare function words(text: string): string[];
declare function stem(word: string): string;
declare function characterPairs(run: string): string[];
declare function terms(text: string): string[];
export { type Span, characterPairs, clip, estimateTokens, fold, isUnspaced, lengthWithin, sentences, stem, terms, words };
