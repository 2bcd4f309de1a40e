// A query, as the ideas that it asks for. Each has patterns for the ways in which it is written.
{
  const GREEK = {
    ε: ["epsilon"],
    α: ["alpha", "alfa"],
    γ: ["gamma", "gama"],
    ρ: ["rho", "ro"],
    π: ["pi"],
    σ: ["sigma"],
  };
  const START = "(?<![a-z\\d])", END = "(?![a-z\\d])";
  const JOINT = "[\\s._-]?"; // so that words may be joined or split anywhere
  const PLURAL = "(?:ies|es|s|e|y)";
  const PLURAL_END = RegExp(`(?<=.{3})${PLURAL}$`);
  const DERIVED = /(?<=.{4})(?:ing|ed|ment|enc(?:ia)?|a?[ct]ion|amiento|[ai]d[ao]|[aei]r|[ao])$/;
  const LONGEST_SYNONYM = 4; // in words
  const MOST_IDEAS = 6; // enough to find a pasted sentence; each one more doubles a phrase's cost

  /**
   * Lower case and no accents, one character for one, so that positions carry over.
   * @param {string} text
   */
  const fold = (text) =>
    text.toLowerCase().replace(/[À-ɏά-ώ]/g, (letter) => letter.normalize("NFD")[0]);

  /** @param {string} text */
  const wordsOf = (text) => fold(text.normalize("NFKC")).match(/[α-ω]|[a-z]+|\d+/g) ?? [];

  /**
   * What is left of a word without its plural, and of "behaviour" or "generalize" without the
   * spelling's nationality.
   * @param {string} word
   */
  const baseOf = (word) =>
    word.replace(PLURAL_END, "").replace(/(?<=.{3})our/, "or").replaceAll("z", "s");

  /** @param {string[]} words */
  const keyOf = (words) => baseOf(words.join(""));

  /** @param {string[]} words */
  const stemOf = (words) => words.join("").replace(PLURAL_END, "").replace(DERIVED, "");

  /** @param {string} word */
  const asGreek = (word) =>
    Object.entries(GREEK).find(([, names]) =>
      names.some((name) => name === word || (word.length > 3 && name.startsWith(word)))
    )?.[0] ?? word;

  /** @param {string} word */
  const wordPattern = (word) => {
    if (/[α-ω]/.test(word)) {
      const name = GREEK[/** @type {keyof GREEK} */ (word)]?.[0] ?? word;
      return `(?:${word}|${START}${name}${END})`;
    }
    const base = baseOf(word);
    const letters = [...base].map((letter, i) =>
      letter === "s" ? "[sz]" : base.startsWith("or", i) ? "ou?" : letter
    );
    return letters.join(JOINT) + (base.length > 2 ? `${PLURAL}?` : "");
  };

  /** @param {string[]} words */
  const phrasePattern = (words) =>
    (/[α-ω]/.test(words[0]) ? "" : START) + words.map(wordPattern).join(JOINT) +
    (/[α-ω]/.test(words[words.length - 1]) ? "" : END);

  /**
   * Whether one letter was added, dropped or changed, or two were swapped.
   * @param {string} a
   * @param {string} b
   */
  const oneSlipApart = (a, b) => {
    const at = [...a, ""].findIndex((letter, i) => letter !== b[i]);
    const [x, y] = [a.slice(at), b.slice(at)];
    return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) ||
      x[1] + x[0] + x.slice(2) === y;
  };

  /**
   * @param {Index} index
   * @returns {(query: string) => Query}
   */
  const queryReader = ({ sections, synonyms, fillers }) => {
    const everything = fold([sections, synonyms, Object.values(GREEK)].flat(2).join("\n"));
    const vocabulary = new Set(wordsOf(everything));
    const groups = synonyms.map((group) => group.map(wordsOf));
    const groupOf = new Map(groups.flatMap((group) => group.map((term) => [keyOf(term), group])));
    /** @param {string} pattern */
    const occurs = (pattern) => new RegExp(pattern).test(everything);

    /** @param {string} word */
    const spelt = (word) => {
      const stem = stemOf([word]);
      if (word.length < 5 || occurs(`${phrasePattern([word])}|${START}${stem}`)) return word;
      return [...vocabulary].find((known) => oneSlipApart(word, known)) ?? word;
    };

    /**
     * How many of `words` make its first idea: a known term, a word typed in halves, or one word.
     * @param {string[]} words
     */
    const firstIdea = (words) => {
      for (let count = Math.min(words.length, LONGEST_SYNONYM); count > 1; count--) {
        const some = words.slice(0, count);
        if (groupOf.has(keyOf(some))) return count;
        if (some.every((half) => half.length > 1) && vocabulary.has(some.join(""))) return count;
      }
      return 1;
    };

    return (query) => {
      const apart = fold(query).replace(/epsilon(?=[a-z]{4})/, "$& ");
      const words = wordsOf(apart).map(spelt).map(asGreek);
      const ideas = [];
      while (words.length) {
        const typed = words.splice(0, firstIdea(words));
        const exact = (groupOf.get(keyOf(typed)) ?? [typed]).map(phrasePattern).join("|");
        const stem = stemOf(typed);
        // A short word is taken for the start of a longer one only while it is no word itself.
        const loose = stem.length > 3 || !occurs(exact) ? `${exact}|${START}${stem}[a-z]*` : exact;
        ideas.push({ exact, loose, filler: fillers.split(" ").includes(typed.join(" ")) });
      }
      const meaningful = ideas.filter(({ filler }) => !filler);
      return {
        ideas: (meaningful.length ? meaningful : ideas).slice(0, MOST_IDEAS),
        verbatim: wordsOf(query).length > 1 ? fold(query).trim() : "",
      };
    };
  };

  Object.assign(globalThis, { fold, queryReader });
}
