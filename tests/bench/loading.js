// The download, a cold load on a slow phone, and memory.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import {
  fixed,
  gameFile,
  laptop,
  median,
  newPage,
  openGame,
  phone,
  resumeGame,
  row,
  runCode,
} from "./harness.js";

function noteMilestones() {
  probe.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) probe.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
  probe.onPicture = () => {
    if (window.snake) probe.playableAt ??= performance.now();
  };
}

async function loadCold(browser, address) {
  const page = await newPage(browser, phone, noteMilestones);
  await page.cdp.send("Network.enable");
  await page.cdp.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1.6e6 / 8,
    uploadThroughput: 1e5,
  });
  await page.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(address);
  await page.waitForFunction(
    () => probe.playableAt && performance.getEntriesByName("first-contentful-paint").length > 0,
    null,
    { polling: 1000 },
  );
  const load = await page.evaluate(() => ({
    shown: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    playable: probe.playableAt,
    afterLastByte: probe.playableAt - performance.getEntriesByType("navigation")[0].responseEnd,
    shift: probe.shift,
  }));
  await page.context().close();
  return load;
}

export async function loading(browser) {
  const page = readFileSync(gameFile);
  const packed = gzipSync(page, { level: 9 });
  row(
    "`dist/index.html`, gzip -9",
    `${fixed(packed.length / 1000, 0)} KB (${fixed(page.length / 1000, 0)} KB unpacked)`,
  );

  const server = createServer((request, response) => {
    if (request.url !== "/") response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": "text/html", "content-encoding": "gzip" })
        .end(packed);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const loads = [];
  while (loads.length < 5)
    loads.push(await loadCold(browser, `http://127.0.0.1:${server.address().port}/`));
  server.close();
  const seconds = (name) => fixed(median(loads.map((load) => load[name])) / 1000);
  row(
    "Cold load at 1.6 Mbit/s and 150 ms, CPU slowed 4x",
    `shown at ${seconds("shown")} s, playable at ${seconds("playable")} s (${seconds("afterLastByte")} after the last byte), layout shift ${fixed(Math.max(...loads.map(({ shift }) => shift)), 4)}`,
  );
}

export async function memory(browser) {
  const megabytes = async (page) => {
    await page.waitForTimeout(500);
    const bytes = await page.evaluate(() => probe.memory.buffer.byteLength);
    await page.context().close();
    return fixed(bytes / 2 ** 20, 0);
  };
  const code = runCode("size=100x100&speed=40", { length: 9000 });
  const usual = await megabytes(await openGame(browser, laptop, ""));
  const most = await megabytes(await resumeGame(browser, laptop, `${code};${code}`));
  row(
    "Wasm memory: the default board, and a race on a 90% full 100x100",
    `${usual} and ${most} MB`,
  );
}
