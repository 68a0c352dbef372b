// Uses a class page in Chromium as a teacher would, and prints what it saw as JSON.
// Usage: node browse.cjs PAGE STUDENT
const { pathToFileURL } = require("node:url");
const { withChromium } = require("../chromium.cjs");

async function browse(page, file, student) {
  const seen = { problems: [] };
  page.on("pageerror", (error) => seen.problems.push(error.message));
  page.on("console", (message) => seen.problems.push(message.text()));
  page.on("dialog", (dialog) => {
    seen.problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  const url = pathToFileURL(file).href;
  page.on("request", (request) => request.url() === url || seen.problems.push(request.url()));
  await page.goto(url);

  const names = () => page.locator("tbody th:visible").allInnerTexts();
  const score = page.getByRole("button", { name: "Score", exact: true });
  seen.first = await names();
  await score.click();
  seen.ascending = await names();
  await score.press("Enter");
  seen.descending = await names();

  seen.foldedPanels = await page.locator("pre:visible").count();
  await page.getByRole("button", { name: student }).click();
  seen.panels = await page.locator("pre:visible").allInnerTexts();
  seen.marked = await page.locator("mark:visible").allInnerTexts();

  await page.getByRole("searchbox").fill(student.toUpperCase());
  seen.filtered = await names();
  return seen;
}

withChromium(async (browser, file, student) => browse(await browser.newPage(), file, student));
