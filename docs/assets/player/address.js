// The address holds each figure's place: ?prediction=12&prediction-variant=every-101#prediction
{
  // Browsers ignore or refuse a flood of changes (Safari, past 100 in 10 seconds).
  // After a burst, the address is written only when the steps pause.
  const BURST = 50;
  const BURST_MILLISECONDS = 10_000;
  const PAUSE_MILLISECONDS = 250;

  /** @type {number[]} when the latest changes were made */
  let changes = [];
  /** @type {Map<string, Place>} by figure, the latest to move last */
  const waiting = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @type {typeof address.read} */
  const read = (name) => {
    const query = new URLSearchParams(location.search);
    const step = query.get(name) ?? "";
    return {
      variant: query.get(`${name}-variant`) ?? "",
      // A run may once have been longer, so a step past its end is kept; but none had a thousand.
      step: /^\d{1,3}$/.test(step) ? Number(step) : 0,
    };
  };

  /** @type {typeof address.write} Never within the step itself, which it would slow by a third. */
  const write = (name, place) => {
    waiting.delete(name);
    waiting.set(name, place);
    changes = changes.filter((at) => performance.now() - at < BURST_MILLISECONDS);
    clearTimeout(timer);
    timer = setTimeout(flush, changes.length < BURST ? 0 : PAUSE_MILLISECONDS);
  };

  const flush = () => {
    const url = new URL(location.href);
    for (const [name, { variant, step }] of waiting) {
      for (const [key, value] of Object.entries({ [name]: step, [`${name}-variant`]: variant })) {
        if (value) url.searchParams.set(key, String(value));
        else url.searchParams.delete(key);
      }
      url.hash = name;
    }
    waiting.clear();
    if (url.href === location.href) return;
    changes.push(performance.now());
    try {
      history.replaceState(history.state, "", url);
    } catch {
      // The address cannot be changed here: the figure works without it.
    }
  };

  // Before any link reads the address or leaves it.
  for (const type of ["pointerdown", "focusin", "click"]) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Element && target.closest("a")) flush();
    }, true);
  }
  // What was not yet written belongs to the entry that the reader has left.
  addEventListener("popstate", () => waiting.clear());

  Object.assign(globalThis, { address: { read, write } });
}
