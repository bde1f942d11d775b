// Starts `em-items lsp`. Everything about the plugin is in that program.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const SETTING = "emItems.path";
const PATIENCE_MS = 20_000;

let client: LanguageClient | undefined;
// Restarts run one after another, so that two never start a server each.
let lastRestart: Promise<void> = Promise.resolve();

function program(): string {
  const typed = workspace.getConfiguration().get<string>(SETTING, "").trim();
  // Explorer's "Copy as path" puts quotes around it.
  const path = typed.replace(/^"(.*)"$/, "$1").replace(/^~(?=[/\\])/, homedir);
  return path || "em-items";
}

/** Why the program cannot serve, if it cannot. */
async function obstacle(command: string): Promise<string | undefined> {
  try {
    await promisify(execFile)(command, ["lsp", "--help"], { timeout: PATIENCE_MS });
    return undefined;
  } catch (error) {
    const { code, message } = error as { code?: unknown; message: string };
    if (code === "ENOENT") {
      return `The program "${command}" was not found. Install em-items, or give its full path in the setting ${SETTING}.`;
    }
    if (typeof code === "number") {
      return `The program "${command}" has no language server. Install a newer em-items.`;
    }
    return `The program "${command}" cannot be started (${message}). The setting ${SETTING} must name the program, not its folder.`;
  }
}

async function explain(why: string): Promise<void> {
  const choice = await window.showErrorMessage(
    `EliteMobs files are not checked. ${why}`,
    "Open the setting",
  );
  if (choice) {
    await commands.executeCommand("workbench.action.openSettings", SETTING);
  }
}

async function start(): Promise<void> {
  const command = program();
  const why = await obstacle(command);
  if (why) {
    void explain(why);
    return;
  }
  client = new LanguageClient(
    "emItems",
    "em-items",
    { command, args: ["lsp"] },
    { documentSelector: [{ scheme: "file", pattern: "**/*.{yml,yaml,lua}" }] },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  await running?.dispose();
}

function restart(): Promise<void> {
  // The client reports its own failures, and one that has failed must not block the next.
  lastRestart = lastRestart.then(deactivate, deactivate).then(start, start);
  return lastRestart;
}

export function activate(context: ExtensionContext): Promise<void> {
  context.subscriptions.push(
    commands.registerCommand("emItems.restart", restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration(SETTING)) {
        await restart();
      }
    }),
  );
  return restart();
}
