// What one plain script leaves for another. Deno checks each file as if it were a module.

// docs/assets/site/data.js
declare function loadData<Data>(address: string): Promise<Data>;
declare function recall(key: string): unknown;
declare function remember(key: string, value: unknown): void;

// docs/assets/python/python.js
declare const python: EventTarget & {
  state: "absent" | "idle" | "loading" | "starting" | "ready" | "failed";
  progress: number;
  start(): Promise<void>;
  call<Result>(name: string, ...values: unknown[]): Promise<Result>;
  stop(): void;
};
