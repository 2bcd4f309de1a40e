// What the other scripts share: the page's parts, generated data, and what the reader chose.
{
  /** @type {Map<string, Promise<unknown>>} */
  const requests = new Map();

  /**
   * The data that a generated script hangs on its own element. `fetch` fails on file://.
   * A request that failed is made again the next time.
   * @param {string} address
   */
  const loadData = (address) => {
    if (!requests.has(address)) {
      const script = document.createElement("script");
      const request = new Promise((resolve, reject) => {
        script.onload = script.onerror = () => {
          script.remove();
          if ("data" in script) return resolve(script.data);
          requests.delete(address);
          reject(new Error(`Could not load ${address}`));
        };
      });
      requests.set(address, request);
      script.src = address;
      document.head.append(script);
    }
    return requests.get(address);
  };

  /**
   * @param {string} key
   * @returns {unknown} undefined if there is nothing, or storage is blocked
   */
  const recall = (key) => {
    try {
      return JSON.parse(localStorage[`mcrl.${key}`]);
    } catch {
      return undefined;
    }
  };

  /**
   * @param {string} key
   * @param {unknown} value
   */
  const remember = (key, value) => {
    try {
      localStorage[`mcrl.${key}`] = JSON.stringify(value);
    } catch {
      // Storage is blocked or full: the choice lasts until the page is left.
    }
  };

  /**
   * A part that the markup is known to have.
   * @param {string} selector
   * @param {ParentNode} within
   */
  const element = (selector, within = document) => within.querySelector(selector);

  Object.assign(globalThis, { loadData, recall, remember, element });
}
