// Search over the sections of this language. The index loads when the box is first used.
{
  /** @typedef {[address: string, page: string, heading: string, text: string]} Section */

  const form = document.querySelector(".masthead .search");
  const input = form.querySelector("input");
  const panel = form.querySelector(".found");
  const status = panel.querySelector("p");
  const indexAddress = form.dataset.index;
  const EXCERPT = 150;
  const HEADING_WORTH = 8;

  /**
   * Lower case and no accents, one character for one, so that positions carry over.
   * @param {string} text
   */
  const fold = (text) =>
    text.toLowerCase().replace(/[À-ɏ]/g, (letter) => letter.normalize("NFD")[0]);

  /**
   * What a singular and its plural begin with, in Spanish and English.
   * @param {string} word
   */
  const stem = (word) => word.replace(/(?<=.{4})(ies|es|y)$|(?<=.{3})s$/, "");

  /**
   * A pattern for each word of the query, matching any word that begins with its stem.
   * @param {string} query
   */
  const patternsFor = (query) =>
    (fold(query.normalize()).match(/[\p{L}\p{N}]+/gu) ?? []).map(
      (word) => new RegExp(`(?<![\\p{L}\\p{N}])${stem(word)}[\\p{L}\\p{N}]*`, "gu"),
    );

  /**
   * 0 unless the section has every word.
   * @param {Section} section
   * @param {RegExp[]} patterns
   */
  function score([, , heading, text], patterns) {
    const [title, body] = [fold(heading), fold(text)];
    return patterns.reduce((product, pattern) => {
      const hits = body.match(pattern)?.length ?? 0;
      return product * (Math.log2(1 + hits) + (title.match(pattern) ? HEADING_WORTH : 0));
    }, 1);
  }

  /**
   * @param {string} tag
   * @param {...(string | Node)} children strings stay text
   */
  function make(tag, ...children) {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  }

  /**
   * @param {string} text
   * @param {RegExp} pattern
   */
  function highlighted(text, pattern) {
    const pieces = [];
    let done = 0;
    for (const { index, 0: word } of fold(text).matchAll(pattern)) {
      pieces.push(text.slice(done, index), make("mark", text.slice(index, index + word.length)));
      done = index + word.length;
    }
    return [...pieces, text.slice(done)];
  }

  /**
   * @param {Section} section
   * @param {RegExp} pattern
   */
  function result([address, page, heading, text], pattern) {
    const start = text.lastIndexOf(" ", fold(text).search(pattern) - EXCERPT / 3) + 1;
    const excerpt = `${start ? "…" : ""}${text.slice(start, start + EXCERPT)}…`;
    const link = make(
      "a",
      make("small", page),
      make("strong", ...highlighted(heading, pattern)),
      make("span", ...highlighted(excerpt, pattern)),
    );
    link.href = address;
    if (link.pathname === location.pathname) link.search = location.search;
    return make("li", link);
  }

  async function search() {
    /** @type {Section[] | undefined} */
    const sections = await loadData(indexAddress).catch(() => undefined);
    const patterns = patternsFor(input.value);
    const anyWord = new RegExp(patterns.map((pattern) => pattern.source).join("|"), "gu");
    const found = (patterns.length && sections ? sections : [])
      .map((section) => ({ section, worth: score(section, patterns) }))
      .filter(({ worth }) => worth)
      .sort((a, b) => b.worth - a.worth);
    // The reader may have moved on while the index was loading.
    panel.hidden = !input.value.trim() || !form.contains(document.activeElement);
    const { some, none, failed } = status.dataset;
    status.textContent = found.length ? `${some} ${found.length}` : sections ? none : failed;
    panel.querySelector("ol").replaceChildren(...found.map((f) => result(f.section, anyWord)));
  }

  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    panel.querySelector("a")?.click();
  });
  form.addEventListener("focusout", ({ relatedTarget }) => {
    if (!form.contains(relatedTarget)) panel.hidden = true;
  });
  panel.addEventListener("click", ({ target }) => {
    if (target.closest("a")) panel.hidden = true;
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      input.value = "";
      input.focus();
      panel.hidden = true;
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const stops = [input, ...panel.querySelectorAll("a")];
      stops[stops.indexOf(event.target) + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    }
  });
}
