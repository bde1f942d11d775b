// The ways in which files reach the page. None of them reads a file's content.

import type { Entry } from "./messages.ts";

/** The files of testdata/example by their paths, put here by the build. */
declare const EXAMPLE: Record<string, string>;

function fromText(path: string, text: string): Entry {
  return { path, file: new File([text], path) };
}

export function example(): Entry[] {
  return Object.entries(EXAMPLE).map(([path, text]) => fromText(path, text));
}

export function pasted(name: string, text: string): Entry[] {
  return text.trim() ? [fromText(name.trim() || "pasted.yml", text)] : [];
}

export function chosen(files: FileList | null): Entry[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function children(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  // A browser lists a folder in batches, and ends with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) {
      return all;
    }
    all.push(...batch);
  }
}

export async function dropped(data: DataTransfer, onCount: (count: number) => void): Promise<Entry[]> {
  const entries: Entry[] = [];
  async function add(entry: FileSystemEntry): Promise<void> {
    if (entry.isDirectory) {
      await Promise.all((await children(entry as FileSystemDirectoryEntry)).map(add));
      onCount(entries.length);
    } else {
      const file = await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
      entries.push({ path: entry.fullPath.slice(1), file });
    }
  }
  // The items are gone once the event is over, so they are taken before the first wait.
  const tops = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (tops.length === 0) {
    return chosen(data.files);
  }
  await Promise.all(tops.map(add));
  return entries;
}
