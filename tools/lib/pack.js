// Usage: node pack.js ENGINE_FOLDER DIST_FOLDER
// Fills shell.html with the styles, the script and the wasm, and puts the app's files beside it.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { bundle as bundleStyles } from "lightningcss";
import { esbuildTargets, lightningTargets } from "./targets.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const [engineFolder, dist] = process.argv.slice(2).map((path) => resolve(path));

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(entry, options) {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: esbuildTargets,
    tsconfigRaw: {},
    alias: { "#engine": join(engineFolder, "engine.js") },
    define: { "import.meta.url": '""' },
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} entry */
const styles = (entry) =>
  bundleStyles({ filename: join(root, entry), minify: true, targets: lightningTargets }).code;

/** @param {string} entry */
const load = (entry) =>
  import(`data:text/javascript,${encodeURIComponent(bundle(entry, { format: "esm" }))}`);

const { en } = await load("web/strings/en.ts");
const { zh } = await load("web/strings/zh.ts");
const { iconMarkup } = await load("web/page/dom.ts");

/**
 * Words and icons go in now, so that the page is whole before any script has run.
 * @param {string} html
 */
function dressed(html) {
  return html
    .replace(/data-text="([^"]+)"[^>]*>(?=<)/g, (tag, key) => tag + en[key])
    .replace(
      /(<(\w+)[^>]*data-label="([^"]+)")/g,
      (start, _, tag, key) =>
        `${start} aria-label="${en[key]}"${tag === "button" ? ` title="${en[key]}"` : ""}`,
    )
    .replace(/data-icon="([^"]+)"([^>]*>)/g, (_, name, rest) => rest + iconMarkup(name))
    .replace(/\n\s*/g, "\n");
}

// What a chat app shows for a link. Most want the picture's whole address, which only the host knows.
const home = process.env.SNAKE_ADDRESS;
const preview = Object.entries({
  "og:type": "website",
  "og:title": `${en.title} · ${zh.title}`,
  "og:description": "Play at once, or race a friend's run. 点开即玩，还能挑战朋友的纪录。",
  "og:image": home ? new URL("icon.png", home.replace(/\/?$/, "/")).href : "icon.png",
}).map(([property, content]) => `<meta property="${property}" content="${content}">`);

// Compressed before it is made text, the wasm costs almost nothing extra for being in the page.
const wasm = readFileSync(join(engineFolder, "engine.wasm.xz"), "base64");
/** @type {Record<string, string>} */
const parts = {
  preview: `${preview.join("")}<meta name="twitter:card" content="summary">`,
  firstPaint: `<script>${bundle("web/first-paint.ts")}</script>`,
  favicon: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("web/static/icon.svg"))}">`,
  styles: `<style>${styles("web/styles/index.css")}</style>`,
  icons: read("web/icons.svg"),
  workshop: dressed(read("web/workshop/workshop.html")),
  panels: dressed(read("web/panels/panels.html") + read("web/workshop/panels.html")),
  script: `<script>${bundle("web/main.ts")}</script>`,
  engine: wasm.replace(/.{1,16384}/g, '<meta itemprop="engine" content="$&">'),
};

cpSync(join(root, "web/static"), dist, { recursive: true });
writeFileSync(join(dist, "service-worker.js"), bundle("web/worker/service-worker.ts"));
writeFileSync(
  join(dist, "index.html"),
  dressed(read("shell.html")).replace(/<!-- pack:(\w+) -->/g, (_, name) => parts[name]),
);
