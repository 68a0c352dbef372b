// Gives a browser and the script's arguments to `browse`, and prints what it returns as JSON.
const { execFileSync } = require("node:child_process");
const { chromium } = require("playwright-core");

async function withChromium(browse) {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  try {
    console.log(JSON.stringify(await browse(browser, ...process.argv.slice(2))));
  } finally {
    await browser.close();
  }
}

module.exports = { withChromium };
