// Reads an answer as people type it.
{
  const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\S/g;

  /**
   * One spelling for each sign. No answer reaches 1000, so a comma is a decimal mark.
   * @param {string} typed
   */
  const plain = (typed) =>
    typed
      // Before NFKC, which would make "11/2" of "1½" and "23" of "2³".
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      .replace(/[⁻⁰¹²³⁴-⁹]+/g, "^$&")
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[$`"“”«»\p{Cf}]/gu, "")
      .replace(/[−–—‐]|\b(minus|menos|negative)\b/g, "-")
      .replace(/\b(per ?cent|por ?ciento)\b/g, "%")
      .replace(/[⁄∕÷]/g, "/")
      .replace(/\*\*/g, "^")
      .replace(/[×·⋅]/g, "*")
      .replace(/,(?=\d)|(?<=\d)['’](?=\d)/g, ".")
      .replace(/(?<![\d.])(\d+)\s+(\d+)\s*\/\s*(\d+)/g, "($1+$2/$3)");

  /** Without the words around the number, as in "about 3 pairs." @param {string} part */
  const bare = (part) =>
    part
      .trim()
      .replace(/[.!?]+$/, "")
      .replace(/^(\p{L}\S*\s+)+/u, "")
      .replace(/(\s+\(?\p{L}+\.?\)?)+$/u, "");

  /**
   * The value of a number, or of a sum with + - * / ^ % and brackets.
   * @param {string} text
   * @returns {number} NaN if it is neither
   */
  const calculate = (text) => {
    /** @type {string[]} */
    const tokens = text.match(TOKEN) ?? [];
    const take = (/** @type {string} */ sign) => tokens[0] === sign && tokens.shift();

    /** @returns {number} */
    const factor = () => {
      if (take("-")) return -factor();
      if (take("+")) return factor();
      const bracketed = take("(");
      let value = bracketed ? sum() : Number(tokens.shift());
      if (bracketed && !take(")")) return NaN;
      if (take("%")) value /= 100;
      return take("^") ? value ** factor() : value;
    };
    const product = () => {
      let value = factor();
      while (true) {
        if (take("*")) value *= factor();
        else if (take("/")) value /= factor();
        else return value;
      }
    };
    /** @returns {number} */
    const sum = () => {
      let value = product();
      while (tokens[0] === "+" || tokens[0] === "-") value += product();
      return value;
    };

    const value = sum();
    return tokens.length ? NaN : value;
  };

  /**
   * Of "G0 = −26/7 ≈ −3,71…", the last part that is a number.
   * @param {string} typed
   * @returns {Reading | undefined}
   */
  const readAnswer = (typed) =>
    plain(typed)
      .replace(/^\s*\p{L}[^:]*:/u, "")
      .split(/[=≈≃≅~←]/)
      .map((part) => ({ value: calculate(bare(part)), cutShort: /\d\s*\.\.\./.test(part) }))
      .findLast(({ value }) => Number.isFinite(value));

  Object.assign(globalThis, { readAnswer });
}
