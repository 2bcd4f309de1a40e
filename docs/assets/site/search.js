// The search box. The index of this language loads when the box is first used.
{
  const form = element(".masthead .search");
  const input = /** @type {HTMLInputElement} */ (element("input", form));
  const panel = element(".found", form);
  const status = element("p", panel);
  const EXCERPT = 130;
  const PROSE = 4; // its place in an entry
  /** @type {ReturnType<typeof searcher> | undefined} */
  let find;

  /**
   * @param {string} tag
   * @param {...(string | Node)} children strings stay text
   */
  const make = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  /**
   * @param {string} text
   * @param {RegExp} pattern
   */
  const highlighted = (text, pattern) => {
    const pieces = [];
    let done = 0;
    for (const { index, 0: word } of fold(text).matchAll(pattern)) {
      pieces.push(text.slice(done, index), make("mark", text.slice(index, index + word.length)));
      done = index + word.length;
    }
    return [...pieces, text.slice(done)];
  };

  /**
   * @param {string[]} entry
   * @param {Found} found
   */
  const result = ([page, anchor, trail, heading, prose, code], { phrase, anyIdea }) => {
    const places = [phrase, anyIdea].flatMap((pattern) =>
      [prose, code].map((text) => ({ text, at: fold(text).search(pattern) }))
    );
    const { text, at } = places.find((place) => place.at >= 0) ?? places[0];
    const start = text.lastIndexOf(" ", at - EXCERPT / 3) + 1;
    const end = text.indexOf(" ", start + EXCERPT);
    const excerpt = (start ? "…" : "") +
      (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
    const target = new URL(`${page}.html#${anchor}`, location.href);
    if (target.pathname === location.pathname) target.search = location.search;
    const link = make(
      "a",
      make("small", trail),
      make("strong", ...highlighted(heading, anyIdea)),
      make("span", ...highlighted(excerpt, anyIdea)),
    );
    link.setAttribute("href", target.href);
    return make("li", link);
  };

  /**
   * An index may leave out the prose of the page that loads it.
   * @param {Index} index
   */
  const withOwnProse = (index) => {
    if (!index.own) return index;
    const { page, notProse } = index.own;
    const article = /** @type {HTMLElement} */ (element("article").cloneNode(true));
    article.querySelectorAll(notProse).forEach((part) => part.remove());
    article.querySelectorAll("h1, h2, h3").forEach((heading) => heading.replaceWith("\0"));
    const texts = article.textContent.replace(/[ \n]+/g, " ").split("\0").slice(1);
    index.sections.filter((entry) => entry[0] === page).forEach((entry, i) => {
      entry[PROSE] = texts[i].trim();
    });
    return index;
  };

  const search = async () => {
    /** @type {Index | undefined} */
    const index = await loadData(form.dataset.index ?? "").catch(() => undefined);
    find ??= index && searcher(withOwnProse(index));
    const found = find?.(input.value);
    const results = found
      ? [...found.entries, ...found.nearMisses].map((entry) => result(entry, found))
      : [];
    // The reader may have moved on while the index was loading.
    panel.hidden = !input.value.trim() || !form.contains(document.activeElement);
    const { some, none, failed } = status.dataset;
    if (!found) status.textContent = `${failed}`;
    else status.textContent = found.entries.length ? `${some} ${results.length}` : `${none}`;
    element("ol", panel).replaceChildren(...results);
  };

  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    panel.querySelector("a")?.click();
  });
  form.addEventListener("focusout", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && form.contains(relatedTarget))) panel.hidden = true;
  });
  panel.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) panel.hidden = true;
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      input.value = "";
      input.focus();
      panel.hidden = true;
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const stops = [input, ...panel.querySelectorAll("a")];
      const here = stops.findIndex((stop) => stop === event.target);
      stops[here + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    }
  });
}
