// The page's end of the worker.

import type { Entry, FromWorker, Reply, Request, ToWorker } from "./messages.ts";

/** The build puts both into this script, so the page may forbid every connection. */
declare const WORKER_SOURCE: string;
declare const GZIPPED_WASM_IN_BASE64: string;

export type OnProgress = (text: string, share?: number) => void;

async function compile(): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(GZIPPED_WASM_IN_BASE64), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Answers one request at a time. */
export class Engine {
  readonly #module = compile();
  // A worker from a blob is bound by the page's content security policy; one from a URL is not.
  readonly #source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  #worker: Worker | undefined;
  /** The entries that the worker has. */
  #entries: Entry[] | undefined;
  #abandon: (() => void) | undefined;

  /** Ends the work under way, whose answer is then `undefined`. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = this.#entries = undefined;
    this.#abandon?.();
  }

  async ask(entries: Entry[], request: Request, onProgress: OnProgress): Promise<Reply | undefined> {
    const module = await this.#module;
    if (!this.#worker) {
      this.#worker = new Worker(this.#source);
      this.#worker.postMessage({ kind: "start", module } satisfies ToWorker);
    }
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#abandon = () => {
        resolve(undefined);
      };
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind === "reply") {
          resolve(data.reply);
        } else {
          onProgress(data.text, data.share);
        }
      };
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
        this.stop();
      };
      const fresh = entries === this.#entries ? undefined : entries;
      this.#entries = entries;
      worker.postMessage({ kind: "ask", request, entries: fresh } satisfies ToWorker);
    });
  }
}
