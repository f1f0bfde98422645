/** Quotes the first paragraph of each page that holds every word of the query. */
export const leadRanker = {
  async rank({ query, pages }) {
    const words = query.toLowerCase().split(/\s+/);
    const excerpts = pages.flatMap((page) => {
      const lead = page.blocks.find(
        ({ type, text }) =>
          type === "paragraph" && words.every((word) => text.toLowerCase().includes(word)),
      );
      return lead ? [{ page, passages: [lead.text] }] : [];
    });
    return { excerpts, confidence: excerpts.length > 0 ? 0.8 : 0, finished: true };
  },
};
