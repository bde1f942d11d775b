// What the WebAssembly module asks of the worker: the bytes of a file, and a place for progress.

import type { FromWorker } from "./messages.ts";

/** Workers alone have it, and TypeScript cannot mix their types with those of a page. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const MILLISECONDS_BETWEEN_REPORTS = 100;

let files: File[] = [];
const opened = new Set<number>();
let isUnpacking = false;
let lastReport = 0;

export function send(message: FromWorker): void {
  postMessage(message);
}

function report(text: string, share?: number): void {
  if (performance.now() - lastReport > MILLISECONDS_BETWEEN_REPORTS) {
    lastReport = performance.now();
    send({ kind: "progress", text, share });
  }
}

export function useFiles(chosen: File[]): void {
  files = chosen;
  opened.clear();
}

/** A file is read only when the library asks for it, so worlds stay on the disk. */
export function readAt(number: number, offset: number, length: number): Uint8Array {
  const file = files[number];
  if (!file) {
    throw new RangeError("No file has that number.");
  }
  if (!isUnpacking) {
    report(`Reading files: ${opened.add(number).size.toLocaleString("en")}`);
  }
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + length)));
}

export function reportUnpacked(share: number): void {
  isUnpacking = true;
  report("Reading the archive", share);
}

export function endUnpacking(): void {
  isUnpacking = false;
}
