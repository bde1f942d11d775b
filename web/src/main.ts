// The page: it hands files and requests to the library, and shows what comes back.

import { startFilters } from "../../src/report/html/findings.js";
import { Engine } from "./engine.ts";
import type { Entry, Job, Reply } from "./messages.ts";
import * as sources from "./sources.ts";

const TABS = ["lint", "fix", "migrate", "calculate", "guide"] as const;
type Tab = (typeof TABS)[number];

/** The name and the type of the file that each tab offers. */
const DOWNLOADS: Partial<Record<Tab, [string, string]>> = {
  fix: ["em-items-fixed.zip", "application/zip"],
  migrate: ["em-items-migrated.zip", "application/zip"],
  guide: ["guide.html", "text/html"],
};
/** The fields that a link to the calculator carries. */
const LINKED = ["weight", "goal", "elitemobs"];

function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${id}.`);
  }
  return found;
}

const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);
const result = element("result", HTMLElement);
const status = element("status", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const download = element("download", HTMLAnchorElement);
const text = element("text", HTMLTextAreaElement);

const engine = new Engine();
let entries: Entry[] = [];
let tab: Tab = "lint";
let isWorking = false;
/** Counts the changes, so that an answer to an older state is never shown. */
let state = 0;

function job(): Job {
  switch (tab) {
    case "fix":
      return { job: tab, guesses: input("guesses").checked };
    case "calculate":
      return { job: tab, weight: input("weight").value, goal: input("goal").value, ticket: input("ticket").checked };
    case "guide":
      return { job: tab, language: element("language", HTMLSelectElement).value };
    default:
      return { job: tab };
  }
}

function showProgress(words: string, share?: number): void {
  status.textContent = words;
  progress.hidden = words === "";
  if (share === undefined) {
    progress.removeAttribute("value");
  } else {
    progress.value = share;
  }
}

function showSentence(words: string, look: string): void {
  const paragraph = document.createElement("p");
  paragraph.className = look;
  paragraph.textContent = words;
  result.replaceChildren(paragraph);
}

function showReply(reply: Reply): void {
  result.innerHTML = reply.html;
  startFilters();
  const offered = DOWNLOADS[tab];
  if (reply.download && offered) {
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([reply.download], { type: offered[1] }));
    download.download = offered[0];
    download.textContent = `Download ${offered[0]}`;
    download.hidden = false;
  }
}

async function answer(): Promise<void> {
  if (entries.length === 0 && tab !== "calculate") {
    showSentence("Choose your files above, or try the example.", "soft");
    return;
  }
  const asked = state;
  const request = { ...job(), elitemobs: input("elitemobs").value, minecraft: input("minecraft").value };
  try {
    showProgress("Working");
    const reply = await engine.ask(entries, request, showProgress);
    if (reply && asked === state) {
      showReply(reply);
    }
  } catch (error) {
    showSentence(`The work stopped, so nothing was checked (${String(error)}). The browser may be out of memory.`, "problem");
  }
}

/** Brings the result up to date. Changes that come meanwhile are answered together, afterwards. */
async function update(): Promise<void> {
  state += 1;
  download.hidden = true;
  result.ariaBusy = "true";
  if (isWorking) {
    return;
  }
  isWorking = true;
  let answered;
  do {
    answered = state;
    await answer();
  } while (answered !== state);
  isWorking = false;
  result.ariaBusy = "false";
  showProgress("");
}

function useFiles(chosen: Entry[]): void {
  entries = chosen;
  const tops = new Set(chosen.map(({ path }) => path.split("/")[0]));
  const name = tops.size === 1 ? [...tops].join() : `${String(tops.size)} files and folders`;
  element("loaded", HTMLElement).textContent = chosen.length > 0 ? `Loaded: ${name}` : "";
  void update();
}

/** For anything but pasted text, which is quick to check and keeps its worker. */
function replaceFiles(chosen: Entry[]): void {
  text.value = "";
  // A new worker also gives back the memory of the last server.
  engine.stop();
  result.replaceChildren();
  useFiles(chosen);
}

function writeAddress(): void {
  const values = new URLSearchParams(LINKED.map((id) => [id, input(id).value]).filter(([, value]) => value));
  if (input("ticket").checked) {
    values.set("ticket", "1");
  }
  history.replaceState(null, "", tab === "calculate" ? `#${tab}?${values.toString()}` : `#${tab}`);
}

function readAddress(): void {
  const [name, query] = location.hash.slice(1).split("?");
  tab = TABS.find((known) => known === name) ?? "lint";
  if (query !== undefined) {
    const values = new URLSearchParams(query);
    for (const id of LINKED) {
      input(id).value = values.get(id) ?? "";
    }
    input("ticket").checked = values.has("ticket");
  }
  for (const name of TABS) {
    element(`${name}-tab`, HTMLAnchorElement).ariaCurrent = name === tab ? "page" : null;
    element(`${name}-options`, HTMLElement).hidden = name !== tab;
  }
  writeAddress();
  result.replaceChildren();
  void update();
}

for (const id of ["folder", "files"]) {
  input(id).addEventListener("change", () => {
    replaceFiles(sources.chosen(input(id).files));
    // Otherwise choosing the same folder again would do nothing.
    input(id).value = "";
  });
  element(`choose-${id}`, HTMLButtonElement).addEventListener("click", () => {
    input(id).click();
  });
}
element("example", HTMLButtonElement).addEventListener("click", () => {
  replaceFiles(sources.example());
});
element("paste", HTMLElement).addEventListener("input", () => {
  useFiles(sources.pasted(input("name").value, text.value));
});
element("options", HTMLElement).addEventListener("input", () => {
  writeAddress();
  void update();
});
addEventListener("dragover", (event) => {
  event.preventDefault();
});
addEventListener("drop", (event) => {
  // Text that is dragged into the field is pasted as usual.
  if (!event.dataTransfer?.types.includes("Files")) {
    return;
  }
  event.preventDefault();
  const onCount = (count: number): void => {
    showProgress(`Listing files: ${count.toLocaleString("en")}`);
  };
  sources.dropped(event.dataTransfer, onCount).then(replaceFiles, (error: unknown) => {
    showProgress("");
    showSentence(`The browser could not list these files (${String(error)}). Try "Choose a folder".`, "problem");
  });
});
addEventListener("hashchange", readAddress);
readAddress();
