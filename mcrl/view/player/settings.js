// The reader's settings, shared by all figures and kept between visits.

/** @type {Record<string, (string | boolean)[]>} what each may be, the usual value first */
const CHOICES = {
  heat: [true, false],
  shade: ["moves", "cells"],
  exact: [false, true],
  words: [false, true],
  sound: [false, true],
  speed: ["1", "0.5", "2", "4"],
};
// Each output of a notebook has its own copy of this script, and they meet on the window.
const CHANGED = "mcrl-settings";

export const settings = Object.fromEntries(
  Object.entries(CHOICES).map(([name, [usual]]) => [name, usual]),
);

function recallSettings() {
  for (const [name, choices] of Object.entries(CHOICES)) {
    try {
      const stored = JSON.parse(localStorage[`mcrl.${name}`]);
      if (choices.includes(stored)) settings[name] = stored;
    } catch {
      // Nothing is stored, or storage is blocked.
    }
  }
}

/** @param {typeof settings} changes */
function announce(changes) {
  dispatchEvent(new CustomEvent(CHANGED, { detail: changes }));
}

/**
 * Keep a figure's switches, and the attributes that its styles read, in step with the settings.
 * @param {HTMLElement} figure
 * @param {() => void} changed
 */
export function followSettings(figure, changed) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const controls = figure.querySelectorAll("[data-setting]");
  const switches = [...controls].map((control) => ({
    control,
    name: String(control.dataset.setting),
    field: /** @type {"checked" | "value"} */ (control.type === "checkbox" ? "checked" : "value"),
  }));
  const show = () => {
    Object.assign(figure.dataset, settings);
    for (const { control, name, field } of switches) {
      Object.assign(control, { [field]: settings[name] });
    }
    changed();
  };
  for (const { control, name, field } of switches) {
    control.addEventListener("change", () => {
      try {
        localStorage[`mcrl.${name}`] = JSON.stringify(control[field]);
      } catch {
        // Storage is blocked or full: the choice lasts until the page is left.
      }
      announce({ [name]: control[field] });
    });
  }
  addEventListener(CHANGED, (event) => {
    Object.assign(settings, /** @type {CustomEvent} */ (event).detail);
    show();
  });
  show();
}

recallSettings();
// Another tab may change them, or a page visited before coming back to this one.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => {
    recallSettings();
    announce({});
  });
}
