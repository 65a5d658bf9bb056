// WebKitGTK over plain WebDriver, with the few methods that the other drivers' pages have.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "../support/paths.js";

const keyValues = {
  Tab: "\uE004",
  Enter: "\uE006",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function post(url, parameters) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

function pageOf(session) {
  return {
    goto: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`, {}),
    evaluate: (script, argument = null) =>
      post(`${session}/execute/sync`, {
        script: `return (${script})(...arguments)`,
        args: [argument],
      }),
    keyboard: {
      press(key) {
        const value = keyValues[key] ?? key;
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
        return post(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
      },
    },
    async screenshot({ path }) {
      const { value } = await (await fetch(`${session}/screenshot`)).json();
      writeFileSync(path, value, "base64");
    },
  };
}

/** It needs a display, which xvfb-run provides. */
export async function withWebKit(viewport, use) {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const options = { stdio: "ignore", detached: true };
  const driver = spawn(
    findProgram("WebKitWebDriver"),
    [`--port=${port}`, "--host=127.0.0.1"],
    options,
  );
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await post(`${address}/session`, { capabilities: {} });
    const session = `${address}/session/${sessionId}`;
    await post(`${session}/window/rect`, viewport);
    await use(pageOf(session));
    await fetch(session, { method: "DELETE" });
  } finally {
    // The whole process group, so that a failed test leaves no browser behind.
    process.kill(-driver.pid);
  }
}
