// The reader's answers, kept across visits, tabs and languages.
//
// localStorage's "mcrl.answers" is {"EXERCISE/VERSION": {typed, checked, at}}, `at` in milliseconds.
// Verdicts are worked out again from what was typed, so they follow the language and the page.
{
  const KEY = "answers";

  /** @type {Record<string, Attempt>} This page's own copy, which serves if storage is blocked. */
  const attempts = Object.create(null);

  /** Take in the attempts that are newer than ours. @param {unknown} others */
  const merge = (others) => {
    for (const [id, other] of Object.entries(others ?? {})) {
      if (typeof other?.typed === "string" && other.at > (attempts[id]?.at ?? 0)) {
        attempts[id] = other;
      }
    }
  };

  const all = () => {
    merge(recall(KEY));
    return attempts;
  };

  /** @param {Record<string, {typed: string, checked: boolean}>} changes */
  const write = (changes) => {
    const times = Object.values(all()).map(({ at }) => at + 1);
    const at = Math.max(Date.now(), ...times); // even if the clock was set back
    for (const [id, change] of Object.entries(changes)) attempts[id] = { ...change, at };
    remember(KEY, attempts);
  };

  // Some browsers give each file its own storage, so there the link to a language carries them.
  if (location.protocol === "file:") {
    const here = new URL(location.href);
    const carried = here.searchParams.get(KEY);
    if (carried) {
      try {
        merge(JSON.parse(carried));
      } catch {
        // The address was cut short: this file's own answers stand.
      }
      write({});
      here.searchParams.delete(KEY);
      history.replaceState(history.state, "", here);
    }
    for (const type of ["click", "auxclick"]) {
      addEventListener(type, ({ target }) => {
        const link = /** @type {Element} */ (target).closest(".masthead .language");
        if (link instanceof HTMLAnchorElement && Object.keys(all()).length) {
          const there = new URL(link.href);
          there.searchParams.set(KEY, JSON.stringify(attempts));
          link.href = there.href;
        }
      });
    }
  }

  Object.assign(globalThis, { kept: { all, write } });
}
