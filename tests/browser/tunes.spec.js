// Every sound is rendered offline, by the page's own synthesiser, and measured.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { inCheckout } from "./support/paths.js";

const [script] = buildSync({
  stdin: {
    contents: 'export * from "./synthesiser.ts"; export * from "./tunes.ts";',
    resolveDir: inCheckout("web/system"),
  },
  bundle: true,
  globalName: "sound",
  write: false,
}).outputFiles;

/** Runs in the page. Loudness is that of the loudest 20 ms, in dB, as a phone's speaker plays it. */
async function measure(tune) {
  const sampleRate = 48_000;
  const render = async (play) => {
    const audio = new OfflineAudioContext(1, 2 * sampleRate, sampleRate);
    play(audio);
    return audio.startRendering();
  };
  const buffer = await render((audio) => window.sound.renderTune(audio, tune));
  const onPhone = await render((audio) => {
    const source = new AudioBufferSourceNode(audio, { buffer });
    const speaker = new BiquadFilterNode(audio, { type: "highpass", frequency: 300 });
    source.connect(speaker).connect(audio.destination);
    source.start();
  });

  const width = sampleRate / 50;
  let power = 0;
  for (let start = 0; start < onPhone.length; start += width / 4) {
    const part = onPhone.getChannelData(0).subarray(start, start + width);
    power = Math.max(power, part.reduce((sum, sample) => sum + sample ** 2, 0) / width);
  }
  const sizes = buffer.getChannelData(0).map(Math.abs);
  const last = sizes.findLastIndex((size) => size > 0);
  return {
    loudness: 10 * Math.log10(power),
    peak: sizes.reduce((largest, size) => Math.max(largest, size)),
    edge: Math.max(
      sizes.find((size) => size > 0),
      ...sizes.subarray(last - 100, last + 1),
    ),
    seconds: last / sampleRate,
  };
}

// These come often, or are not the player's own doing.
const softSounds = { turn: [-42, -33], drift: [-42, -33], rivalBite: [-36, -30] };

async function loadTunes(page) {
  await page.addScriptTag({ content: script.text });
  return page.evaluate(() => {
    const { cueTunes, twistTunes, biteTune, rivalBite } = window.sound;
    const bites = Array.from({ length: 8 }, (_, count) => [`bite ${count}`, biteTune(count)]);
    return {
      cues: { ...cueTunes, rivalBite },
      twists: twistTunes,
      bites: Object.fromEntries(bites),
    };
  });
}

test("each sound can be heard, is short, and neither startles nor clicks", async ({ page }) => {
  const { cues, twists, bites } = await loadTunes(page);
  for (const [name, tune] of Object.entries({ ...cues, ...twists, ...bites })) {
    const { loudness, peak, edge, seconds } = await page.evaluate(measure, tune);
    const [softest, loudest] = softSounds[name] ?? [-30, -17];
    expect.soft(loudness, name).toBeGreaterThan(softest);
    expect.soft(loudness, name).toBeLessThan(loudest);
    expect.soft(peak, name).toBeLessThan(0.5);
    expect.soft(edge, name).toBeLessThan(0.002);
    expect.soft(seconds, name).toBeLessThan(1.2);
  }
});

test("all that one step can sound at once does not clip", async ({ page }) => {
  const { cues, twists, bites } = await loadTunes(page);
  const { crash, win, ...others } = cues;
  for (const [name, bite] of Object.entries(bites)) {
    for (const ending of [crash, win]) {
      const all = [bite, ending, ...Object.values(others), ...Object.values(twists)].flat();
      expect.soft((await page.evaluate(measure, all)).peak, name).toBeLessThan(1);
    }
  }
});

test("every twist has a sound of its own", async ({ page }) => {
  const { twists } = await loadTunes(page);
  const names = readdirSync(inCheckout("src/rules/twists")).flatMap(
    (file) =>
      readFileSync(inCheckout("src/rules/twists", file), "utf8").match(
        /(?<=string_view name = ")\w+/g,
      ) ?? [],
  );
  expect(Object.keys(twists).sort()).toEqual(names.sort());
  expect(new Set(Object.values(twists).map(JSON.stringify)).size).toBe(names.length);
});
