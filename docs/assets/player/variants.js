// The site's side of a stepper: which variant it plays, loaded when needed, and its place in the
// address. The player itself is in mcrl/view/player.
{
  /** @typedef {[key: string, file: string, ...choices: string[]]} Variant */

  class Variants {
    /** @type {Place | undefined} where the address points, until the figure is there */
    linked = undefined;
    hasFailed = false;
    requests = 0;

    /** @param {HTMLElement} figure */
    constructor(figure) {
      this.figure = figure;
      this.player = new mcrl.Player(figure);
      /** @type {Variant[]} the usual one first */
      this.all = JSON.parse(String(figure.dataset.variants));
      this.shown = this.wanted = this.all[0];
      /** @type {HTMLSelectElement[]} */
      this.lists = Array.from(figure.querySelectorAll("select[data-option]"));

      for (const list of this.lists) list.addEventListener("change", () => this.choose(list));
      figure.addEventListener("step", () => this.writeAddress());
      figure.addEventListener("needreel", () => {
        // After a link has failed, a press asks for its frame again, and not for the one after.
        if (this.linked && this.hasFailed) this.player.waiting = [];
        this.load(this.wanted !== this.shown && !this.linked);
      });
      addEventListener("popstate", () => this.followAddress());
      const nearby = new IntersectionObserver((entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        nearby.disconnect();
        if (!this.requests) this.load();
      }, { rootMargin: "600px" });
      nearby.observe(figure);
      this.followAddress();
    }

    /** Nonsense gives the first step of the usual variant. */
    followAddress() {
      const place = address.read(this.figure.id);
      const variant = this.all.find(([key]) => key === place.variant) ?? this.all[0];
      if (!this.linked && variant === this.wanted && place.step === this.player.step) return;
      this.linked = place;
      this.wanted = variant;
      this.load();
    }

    /** @param {HTMLSelectElement} changed it is obeyed even if no variant agrees with the rest */
    choose(changed) {
      /** @param {Variant} variant */
      const agreement = ([, , ...choices]) =>
        this.lists.reduce(
          (sum, list, i) => sum + (list.value !== choices[i] ? 0 : list === changed ? 100 : 1),
          0,
        );
      this.wanted = this.all.reduce((a, b) => agreement(b) > agreement(a) ? b : a);
      this.load(true);
    }

    /** @param {boolean} isChosen in a list, which the address has yet to hear of */
    async load(isChosen = false) {
      const { player, wanted } = this;
      const request = ++this.requests;
      const reel = await /** @type {Promise<Reel>} */ (loadData(wanted[1])).catch(() => undefined);
      if (request !== this.requests) return;
      const { linked } = this;
      this.hasFailed = !reel;
      if (reel) {
        // At the end, stay at the end: that is where variants are compared.
        let step = player.step === player.last ? Infinity : player.step;
        if (linked) step = linked.step;
        this.linked = undefined;
        this.shown = wanted;
        this.figure.dataset.variant = wanted[0];
        /** @type {HTMLAnchorElement | null} */
        const toLab = this.figure.querySelector("a[data-addresses]");
        if (toLab) toLab.href = JSON.parse(String(toLab.dataset.addresses))[wanted[0]];
        player.load(reel, step);
        if (isChosen) this.writeAddress();
      } else if (linked || isChosen || player.waiting.length) {
        // With no reel there is nothing else to step through, so a link is worth another try.
        if (player.reel || !linked) Object.assign(this, { wanted: this.shown, linked: undefined });
        player.fail(String(this.figure.dataset.failed));
      }
      this.lists.forEach((list, i) => list.value = this.shown[i + 2]);
    }

    writeAddress() {
      const variant = this.shown === this.all[0] ? "" : this.shown[0];
      address.write(this.figure.id, { variant, step: this.player.step });
    }
  }

  /** @type {NodeListOf<HTMLElement>} */
  const figures = document.querySelectorAll("[data-stepper][data-variants]");
  for (const figure of figures) new Variants(figure);
  // The root held these for the first paint. From now on each figure holds its own.
  for (const name of ["exact", "words"]) delete document.documentElement.dataset[name];
}
