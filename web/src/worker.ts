// Runs the library away from the page, so that the page never freezes.

import { Session, initSync } from "../build/em_items_web.js";
import { endUnpacking, send, useFiles } from "./host.ts";
import type { ToWorker } from "./messages.ts";

let session: Session | undefined;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    initSync({ module: data.module });
    return;
  }
  if (data.entries || !session) {
    const entries = data.entries ?? [];
    session?.free();
    useFiles(entries.map(({ file }) => file));
    session = new Session(
      entries.map(({ path }) => path),
      Float64Array.from(entries, ({ file }) => file.size),
    );
    endUnpacking();
  }
  const reply = session.answer(JSON.stringify(data.request));
  send({ kind: "reply", reply: { html: reply.html, download: reply.download?.slice() } });
  reply.free();
});
