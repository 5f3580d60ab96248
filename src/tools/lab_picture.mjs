// Usage: node lab_picture.mjs BUILD_FOLDER
// Regenerates docs/pictures/lab.png, the manual's screenshot of the lab, from the built page.
import {resolve} from 'node:path';
import {pathToFileURL} from 'node:url';
import {launch} from '../tests/web/browser.mjs';

const browser = await launch();
const page = await browser.newPage({viewport: {width: 1366, height: 650}});
await page.goto(pathToFileURL(resolve(process.argv[2], 'web/hitstep.html')).href);
for (const name of ['Edit code', 'Run']) {
  await page.getByRole('button', {name, exact: true}).click();
}
await page.getByRole('button', {name: 'Show this scene', exact: true}).click();
await page.locator('#speech', {hasText: 'Level 2: Flush'}).waitFor({state: 'attached'});
// The picture moves in on the hit, which takes a moment.
await page.waitForTimeout(1000);
await page.mouse.move(0, 0);
await page.screenshot({path: 'docs/pictures/lab.png'});
await browser.close();
