// What one plain script leaves for another. Deno checks each file as if it were a module.

// docs/assets/site/data.js
declare function loadData<Data>(address: string): Promise<Data>;
declare function recall(key: string): unknown;
declare function remember(key: string, value: unknown): void;
declare function element(selector: string, within?: ParentNode): HTMLElement;

// docs/assets/python/python.js
declare const python: EventTarget & {
  state: "absent" | "idle" | "loading" | "starting" | "ready" | "failed";
  progress: number;
  start(): Promise<void>;
  call<Result>(name: string, ...values: unknown[]): Promise<Result>;
  stop(): void;
};

// mcrl/view/player/player.js
type Reel = import("./mcrl/view/player/stage.js").Reel;
type Player = import("./mcrl/view/player/player.js").Player;
declare const mcrl: { Player: typeof import("./mcrl/view/player/player.js").Player };

// docs/assets/player/address.js. The usual variant is "".
type Place = { variant: string; step: number };
declare const address: { read(name: string): Place; write(name: string, place: Place): void };
