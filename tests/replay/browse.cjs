// Uses a replay in Chromium as a student would, and prints as JSON what the page shows when it
// opens and after each action.
// Usage: node browse.cjs PAGE PLAYWRIGHT_PAGE_OPTIONS ACTION...
const { pathToFileURL } = require("node:url");
const { withChromium } = require("../chromium.cjs");

const actions = {
  key: (page, key) => page.keyboard.press(key),
  button: (page, name) => page.getByRole("button", { name, exact: true }).click(),
  link: (page, name) => page.getByRole("link", { name }).click(),
  row: (page, name) => page.locator("tbody th:visible").getByText(name, { exact: true }).click(),
  speed: (page, value) => page.getByRole("combobox").selectOption(value),
  paused: (page) => page.getByRole("button", { name: "Play", exact: true }).waitFor(),
  async drag(page, share) {
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * Number(share), y + height / 2, { steps: 3 });
    await page.mouse.up();
  },
};

// Runs in the page.
function look() {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((found) => found.checkVisibility());
  const texts = (selector) => all(selector).map((found) => found.innerText.trim());
  const [row, listing] = [all("tr[aria-current]")[0], all(".listing")[0]].map((found) =>
    found?.getBoundingClientRect(),
  );
  return {
    headings: texts("h2"),
    label: texts("output")[0],
    captions: texts("figcaption p"),
    boards: all("figure svg").map((svg) => svg.ariaLabel),
    row: texts("tr[aria-current] td"),
    rowIsInView: row && row.top >= listing.top && row.bottom <= listing.bottom + 1,
    fault: texts("tr.fault td")[0],
    flights: window.flights,
    isTooWide: document.documentElement.scrollWidth > innerWidth,
    background: getComputedStyle(document.body).backgroundColor,
  };
}

// Runs in the page, first. A flight may be over before anybody looks.
function countFlights() {
  const { animate } = Element.prototype;
  window.flights = 0;
  Element.prototype.animate = function (...details) {
    window.flights++;
    return animate.apply(this, details);
  };
}

async function browse(browser, file, options, ...steps) {
  const page = await browser.newPage({ offline: true, ...JSON.parse(options) });
  const problems = [];
  const url = pathToFileURL(file).href;
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.addInitScript(countFlights);
  await page.goto(url);
  const views = [await page.evaluate(look)];
  for (const step of steps) {
    const [action, ...words] = step.split(" ");
    await actions[action](page, words.join(" "));
    views.push(await page.evaluate(look));
  }
  return { problems, views };
}

withChromium(browse);
