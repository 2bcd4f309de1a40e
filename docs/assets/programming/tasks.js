// The tasks of the programming page: keep each one's code, run it, and show its verdict.

/** @typedef {{html: string, fault: {task: string, line: number} | null}} Result */

class Task {
  /** @type {Task[]} */
  static all = [];
  /** @type {Task | undefined} */
  static #running;

  /** The stored code as this tab last saw it. If it differs now, another tab has written. */
  #seen;
  #timedOut = false;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    const box = /** @type {HTMLTextAreaElement} */ (element("textarea", form));
    this.form = form;
    this.name = form.dataset.task ?? "";
    this.starter = box.defaultValue;
    this.result = element(".result", form);
    this.#seen = this.#stored();
    box.value = this.#seen ?? this.starter;
    this.editor = editorIn(box, () => this.#edited());

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (Task.#running === this) python.stop();
      else this.#run();
    });
    // The second click of a double one would find Stop in the place of Run.
    element("[type=submit]", form).addEventListener("click", (event) => {
      if (event.detail > 1) event.preventDefault();
    });
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#run();
    }, { capture: true });
    element(".restart", form).addEventListener("click", () => {
      if (this.changed && confirm(form.dataset.confirm)) this.editor.write(this.starter);
    });
    element(".download", form).addEventListener("click", () => this.#download());
  }

  get changed() {
    return this.editor.read() !== this.starter;
  }

  /** Take in what another tab has written, so that the next edit here does not undo it. */
  catchUp() {
    const stored = this.#stored();
    if (stored === undefined || stored === this.#seen) return;
    this.#seen = stored;
    this.editor.write(stored);
  }

  /** Each task is stored by itself, as {code}. */
  #stored() {
    const { code } = Object(recall(`programming.${this.name}`));
    return typeof code === "string" ? code : undefined;
  }

  #edited() {
    const code = this.editor.read();
    this.result.classList.add("outdated");
    if (code === this.#seen) return;
    remember(`programming.${this.name}`, { code });
    this.#seen = this.#stored();
    element(".unsaved", this.form).hidden = this.#seen === code;
  }

  async #run() {
    if (python.state === "absent" || Task.#running === this) return;
    python.stop(); // another task's run, if there is one
    Task.#running = this;
    this.#timedOut = false;
    this.form.dataset.state = "running";
    this.result.classList.add("outdated");
    for (const task of Task.all) task.editor.mark(null);

    let timer = 0;
    const startClock = () => {
      if (timer || python.state !== "ready") return;
      timer = setTimeout(() => {
        this.#timedOut = true;
        python.stop();
      }, 1000 * Number(this.form.dataset.seconds));
    };
    python.addEventListener("change", startClock);
    startClock();
    try {
      await this.#check();
    } catch (error) {
      this.#tell(/** @type {Error} */ (error));
    } finally {
      clearTimeout(timer);
      python.removeEventListener("change", startClock);
      if (Task.#running === this) Task.#running = undefined;
      this.form.dataset.state = python.state === "failed" ? "failed" : "idle";
    }
  }

  async #check() {
    const earlier = Task.all.slice(0, Task.all.indexOf(this)).filter((task) => task.changed);
    const sent = new Map([...earlier, this].map((task) => [task, task.editor.read()]));
    /** @type {Result} */
    const { html, fault } = await python.call(
      "mcrl.grading.editor.run",
      this.name,
      sent.get(this),
      Object.fromEntries(earlier.map((task) => [task.name, sent.get(task)])),
      document.documentElement.lang,
    );
    const asSent = (/** @type {Task} */ task) => task.editor.read() === sent.get(task);
    this.result.innerHTML = html;
    this.result.classList.toggle("outdated", !asSent(this));
    if (this.form.contains(document.activeElement)) {
      element("p", this.result).scrollIntoView({ block: "nearest" });
    }
    const atFault = Task.all.find((task) => task.name === fault?.task);
    if (fault && atFault && asSent(atFault)) atFault.editor.mark(fault.line);
  }

  /** @param {Error} error why a run gave no verdict */
  #tell(error) {
    if (python.state === "failed") return; // the prompt says so
    const { stopped, timeout, crashed } = this.form.dataset;
    const notice = document.createElement("p");
    if (error.name !== "AbortError") notice.append(`${crashed}`);
    else notice.append(`${this.#timedOut ? timeout : stopped}`);
    this.result.replaceChildren(notice);
    this.result.classList.remove("outdated");
  }

  /** One file with every task, which checks them when it is run. */
  #download() {
    const language = document.documentElement.lang;
    const checks = Task.all.map(({ name, form }) =>
      `    print("${name}:", mcrl.grade("${name}", ${form.dataset.function}, "${language}"))\n`
    );
    const program = [
      ...Task.all.map((task) => task.editor.read().trimEnd()),
      `if __name__ == "__main__":\n    import mcrl\n\n${checks.join("")}`,
    ];
    const link = document.createElement("a");
    link.href = `data:text/x-python;charset=utf-8,${encodeURIComponent(program.join("\n\n\n"))}`;
    link.download = "monte_carlo.py";
    link.click();
  }
}

{
  Task.all = [...document.forms].filter((form) => form.dataset.task).map((form) => new Task(form));
  // A page that was frozen, or kept for the Back button, has heard of no change.
  for (const type of ["storage", "pageshow", "focus"]) {
    addEventListener(type, () => Task.all.forEach((task) => task.catchUp()));
  }
  const showPython = () => {
    for (const { form } of Task.all) form.dataset.python = python.state;
  };
  python.addEventListener("change", showPython);
  showPython();
}
