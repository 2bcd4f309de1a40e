// The lab's settings as text: in the form's fields, and in the address. Python reads them.

class Fields {
  /**
   * @param {HTMLFormElement} form
   * @param {(change: Written) => void} changed
   */
  constructor(form, changed) {
    this.form = form;
    /** @type {Written} */
    this.defaults = JSON.parse(form.dataset.defaults ?? "");
    form.addEventListener("change", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name in this.defaults) changed({ [name]: value });
    });
    for (const slider of this.sliders) {
      const field = this.named(slider.dataset.of ?? "");
      const take = () => {
        field.value = this.stops(slider)[slider.valueAsNumber];
        return { [field.name]: field.value };
      };
      slider.addEventListener("input", take);
      slider.addEventListener("change", () => changed(take()));
      // The slider is for the pointer. Its field has the keys, which saves a Tab for each.
      field.addEventListener("keydown", (event) => {
        if (event.key === "ArrowUp") slider.stepUp();
        else if (event.key === "ArrowDown") slider.stepDown();
        else return;
        event.preventDefault();
        changed(take());
      });
    }
    form.querySelector(".reseed")?.addEventListener("click", () => {
      changed({ seed: String((Number(this.named("seed").value) || 0) + 1) });
    });
  }

  get sliders() {
    return /** @type {NodeListOf<HTMLInputElement>} */ (this.form.querySelectorAll("[data-stops]"));
  }

  /** @param {HTMLInputElement} slider */
  stops(slider) {
    return slider.dataset.stops?.split(",") ?? [];
  }

  /** @param {string} name of a field, or of a group of radio buttons, which has a `value` too */
  named(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /**
   * @param {string} name
   * @param {string} method
   */
  applies(name, method) {
    const row = this.form.querySelector(`[data-field="${name}"]`);
    const methods = row instanceof HTMLElement && row.dataset.methods;
    return !methods || methods.split(" ").includes(method);
  }

  /** @param {Written} written without what is blank by default, or of no use to its method */
  applying(written) {
    const counts = (/** @type {string} */ name) =>
      this.applies(name, written.method) && (written[name] || this.defaults[name]);
    return Object.fromEntries(
      Object.keys(this.defaults).filter(counts).map((name) => [name, written[name]]),
    );
  }

  /** @param {Written} written */
  show(written) {
    for (const radio of this.form.querySelectorAll("[data-field] [type=radio]")) {
      Object.assign(radio, { checked: false });
    }
    for (const [name, value] of Object.entries(written)) {
      if (this.named(name).value !== value) this.named(name).value = value;
      this.form.querySelector(`[data-field="${name}"]`)
        ?.toggleAttribute("hidden", !this.applies(name, written.method));
    }
    for (const slider of this.sliders) {
      const value = Number(written[slider.dataset.of ?? ""].replace(",", ".").replace("−", "-"));
      const gaps = this.stops(slider).map((stop) => Math.abs(Number(stop) - value));
      if (Number.isFinite(value)) slider.valueAsNumber = gaps.indexOf(Math.min(...gaps));
    }
  }

  /** @param {string} [name] the field that a message is about, if any is */
  blame(name) {
    for (const field of this.form.querySelectorAll("[type=text], textarea")) {
      field.setAttribute("aria-invalid", String(field.getAttribute("name") === name));
    }
  }

  /** @returns {Written | undefined} with the defaults for the rest, if the address holds any */
  inAddress() {
    const query = new URLSearchParams(location.search);
    const given = [...query].filter(([name]) => Object.hasOwn(this.defaults, name));
    return given.length ? { ...this.defaults, ...Object.fromEntries(given) } : undefined;
  }

  /**
   * @param {Written} written
   * @param {boolean} asNewEntry so that Back returns to what was there
   */
  toAddress(written, asNewEntry) {
    const query = new URLSearchParams(this.applying(written));
    try {
      history[asNewEntry ? "pushState" : "replaceState"](null, "", `?${query}`);
    } catch {
      // Safari refuses a flood of changes. The next one that it takes holds everything.
    }
  }
}

Object.assign(globalThis, { Fields });
