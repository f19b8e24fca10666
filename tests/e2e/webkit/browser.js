// A small WebDriver client for WebKitGTK. Playwright can drive only a WebKit of its own making.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

// This only has to outlast a busy machine.
const PATIENCE = 30_000;

/** Resolves to the first truthy value that `look` gives. */
async function until(what, look) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Timed out waiting for ${what()}`);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `use` with a browser of its own, whose storage starts empty. */
export async function inWebKit(use) {
  const port = await freePort();
  // On a Wayland desktop, GTK would pass xvfb-run's display by.
  const env = { ...process.env, GDK_BACKEND: "x11" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  await once(driver, "spawn");

  const send = async (method, path, body) => {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(2 * PATIENCE) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };

  try {
    await until(() => "WebKitWebDriver to listen", () => send("GET", "status").catch(() => false));
    const { sessionId } = await send("POST", "session", { capabilities: {} });
    try {
      const command = (path, body = {}) => send("POST", `session/${sessionId}/${path}`, body);
      const windows = () => send("GET", `session/${sessionId}/window/handles`);
      const [first] = await windows();
      const newTab = () => until(() => "a new tab", async () => (await windows()).find((handle) => handle !== first));
      await command("window/rect", { width: 1280, height: 900 });
      return await use(pageOf(command, newTab));
    } finally {
      await send("DELETE", `session/${sessionId}`);
    }
  } finally {
    driver.kill();
  }
}

function pageOf(command, newTab) {
  const run = (script, ...args) => command("execute/sync", { script: `return (${script})(...arguments)`, args });

  /** Waits for an element that matches `selector` and has `text` in it. */
  const find = async (selector, text = "") => {
    const search = (selector, text) => [...document.querySelectorAll(selector)].find((it) => it.textContent.includes(text));
    const textOf = (selector) => document.querySelector(selector)?.textContent;
    let shown;
    return until(
      () => `"${text}" in ${selector}. Found: ${JSON.stringify(shown)}`,
      async () => (await run(search, selector, text)) ?? void (shown = await run(textOf, selector)),
    );
  };

  return {
    find,
    goTo: (url) => command("url", { url }),
    enterFrame: () => command("frame", { id: 0 }),
    enterNewTab: async () => command("window", { handle: await newTab() }),
    reload: () => command("refresh"),
    click: async (selector, text) => command(`element/${Object.values(await find(selector, text))[0]}/click`),
    value: async (selector) => run((field) => field.value, await find(selector)),
  };
}
