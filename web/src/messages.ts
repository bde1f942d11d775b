// What the page and its worker say to each other.

/** A file with its path from the top of what was dropped. */
export interface Entry {
  path: string;
  file: File;
}

export type Job =
  | { job: "lint" }
  | { job: "fix"; guesses: boolean }
  | { job: "migrate" }
  | { job: "calculate"; weight: string; goal: string; ticket: boolean }
  | { job: "guide"; language: string };

/** An empty version is detected from the files. */
export type Request = Job & { elitemobs: string; minecraft: string };

export interface Reply {
  /** Rendered and escaped by the library. */
  html: string;
  download?: Uint8Array<ArrayBuffer>;
}

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  /** The entries come only when they are new. */
  | { kind: "ask"; request: Request; entries?: Entry[] };

export type FromWorker =
  | { kind: "progress"; text: string; share?: number }
  | { kind: "reply"; reply: Reply };
