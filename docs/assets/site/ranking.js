// The sections that have every idea of a query, or else all but one, best first.
{
  /**
   * In the order of an entry of the index. `has` is what an idea in that field is worth, `phrase`
   * the whole query in it, and `is` a line of it that says nothing else.
   */
  const FIELDS = [
    { name: "page", has: 0, phrase: 0, is: 0 },
    { name: "anchor", has: 2.5, phrase: 0, is: 0 },
    { name: "trail", has: 1, phrase: 0, is: 0 },
    { name: "heading", has: 4, phrase: 2, is: 12 },
    { name: "prose", has: 1.5, phrase: 3, is: 0 },
    { name: "code", has: 1, phrase: 3, is: 0 },
    { name: "stressed", has: 5, phrase: 4, is: 3 },
    { name: "taught", has: 4, phrase: 0, is: 20 },
    { name: "page title", has: 4, phrase: 0, is: 50 },
  ];
  const LOOSE = 0.5; // a word of the same family, against the word itself
  const FIRST_MENTION = 1.5; // the site introduces a thing where it first names it
  const LESSON = 1.3;
  const BETWEEN = "[^a-z\\d\\n]{0,3}(?:[a-z]{1,3} ){0,2}"; // a phrase may have small words in it

  /**
   * @param {string} text
   * @param {RegExp} pattern
   */
  const count = (text, pattern) => text.match(pattern)?.length ?? 0;

  /**
   * @param {Index} index
   * @returns {(query: string) => Found}
   */
  const searcher = (index) => {
    const read = queryReader(index);
    const fillers = index.fillers.split(" ");
    const folded = index.sections.map((entry) => entry.map(fold));

    return (query) => {
      const { ideas, verbatim } = read(query);
      const patterns = ideas.map((idea) => [idea.exact, idea.loose].map((s) => RegExp(s, "g")));
      const phrase = RegExp(ideas.map(({ loose }) => `(?:${loose})`).join(BETWEEN));
      const anyIdea = RegExp(ideas.map(({ loose }) => loose).join("|"), "g");

      /** @param {string} line */
      const isTheQuery = (line) =>
        patterns.every(([exact]) => count(line, exact)) &&
        line.replace(anyIdea, "").split(" ").every((rest) =>
          !/[a-zα-ω]/.test(rest) || fillers.includes(rest)
        );

      /**
       * @param {string[]} entry
       * @param {number} mayLack how many of the ideas
       */
      const worthOf = (entry, mayLack) => {
        /** @param {(text: string, field: typeof FIELDS[0]) => number} worth */
        const sum = (worth) => FIELDS.reduce((all, field, i) => all + worth(entry[i], field), 0);
        const worths = patterns.map(([exact, loose]) =>
          sum((text, { name, has }) => {
            const hits = (1 - LOOSE) * count(text, exact) + LOOSE * count(text, loose);
            if (mayLack && name === "code") return 0; // too slight a reason for a near miss
            return has * (name === "prose" ? Math.log2(1 + hits) : Math.min(1, hits));
          })
        ).filter(Boolean);
        if (!worths.length || worths.length + mayLack < ideas.length) return 0;
        // The geometric mean, so that one common word cannot make up for the others.
        const apart = worths.reduce((all, worth) => all * worth ** (1 / worths.length), 1);
        const together = sum((text, field) =>
          (ideas.length > 1 && phrase.test(text) ? field.phrase : 0) +
          (verbatim && text.includes(verbatim) ? field.phrase : 0) +
          (field.is && text.split("\n").some(isTheQuery) ? field.is : 0)
        );
        return (apart + together) * (entry[0] === "index" ? LESSON : 1);
      };

      /** @param {number} mayLack */
      const ranked = (mayLack) => {
        const found = index.sections
          .map((entry, i) => ({ entry, worth: worthOf(folded[i], mayLack) }))
          .filter(({ worth }) => worth);
        if (found.length) found[0].worth += FIRST_MENTION;
        return found.sort((a, b) => b.worth - a.worth).map(({ entry }) => entry);
      };

      const entries = ranked(0);
      return { entries, nearMisses: entries.length ? [] : ranked(1), phrase, anyIdea };
    };
  };

  Object.assign(globalThis, { searcher });
}
