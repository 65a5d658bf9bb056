// The three browser engines. Each lends a page, and closes when its borrower is done.
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumOptions } from "../support/chromium.js";
import { findProgram } from "../support/paths.js";
import { withWebKit } from "./webkit.js";

const viewport = { width: 900, height: 680 };

async function withPageOf(browser, use) {
  try {
    await use(await browser.newPage({ viewport, serviceWorkers: "allow" }));
  } finally {
    await browser.close();
  }
}

export const engines = {
  Chromium: async (use) => withPageOf(await chromium.launch(chromiumOptions()), use),
  async Firefox(use) {
    const executablePath = process.env.FIREFOX || findProgram("firefox-esr", "firefox");
    const options = { browser: "firefox", executablePath, defaultViewport: viewport };
    await withPageOf(await puppeteer.launch(options), use);
  },
  WebKit: (use) => withWebKit(viewport, use),
};
