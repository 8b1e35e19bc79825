import { PHONE, expect, test } from './fixtures.js';

test.use(PHONE);

/** Plays where the hand points, holding where it says to. */
async function followHand(site, page, game) {
  await expect(site.button('hint')).toHaveAttribute('aria-disabled', 'true');
  await page.locator('.ping').first().waitFor({ state: 'attached' });
  const [cell, isHeld] = [await site.cursor(), (await page.locator('.taught-hold').count()) > 0];
  await site.touch(['touchStart', 0, await site.centre(cell)]);
  if (isHeld) await page.waitForTimeout(600);
  await site.touch(['touchEnd', 0]);
  if (game === 'omok') await site.tap(cell);
}

for (const [game, stage] of [['reversi', 3], ['omok', 1], ['mines', 2]]) {
  test(`a stage of ${game} is opened from the course, and shows its idea by touch`, async ({ site, page }) => {
    await page.goto(`./#/learn?game=${game}`);
    await page.locator(`[data-stage="${stage}"] canvas`).waitFor();
    await site.expectLegible();
    await site.expectAccessible();
    await page.locator(`[data-stage="${stage}"]`).tap();
    await followHand(site, page, game);
    await expect(site.note).toContainText('Yes!');
    await expect(site.note).toContainText('1/5');
    await site.expectAccessible();
  });
}

test('a problem is rated, kept over a reload, exported by an older tab, and merged on another device', async ({ site, page, context, browser, baseURL }) => {
  const older = await context.newPage();
  await older.goto('./#/history');
  await older.locator('[data-action=import]').first().waitFor();
  await page.goto('./#/problems?game=reversi&theme=corner');
  const id = await page.locator('[data-problem]').getAttribute('data-problem');
  const states = await site.states();
  await page.reload();
  await expect(page.locator('[data-problem]')).toHaveAttribute('data-problem', id);
  await site.tap([0, 7, 56, 63].find((corner) => states[corner] === 'legal'));
  await expect(page.locator('.ratings em')).toBeVisible();
  const [rating] = (await page.locator('.ratings strong').innerText()).match(/\d+/);
  await site.button('next').tap();
  await expect(page.locator('[data-problem]')).not.toHaveAttribute('data-problem', id);

  const download = older.waitForEvent('download');
  await older.locator('[data-action=backup]').first().click();
  const other = await (await browser.newContext({ baseURL })).newPage();
  await other.goto('./#/history');
  await other.locator('[data-action=import]').first().click();
  await other.locator('[type=file]').setInputFiles(await (await download).path());
  await expect(other.locator('#notices')).toContainText('Stars and ratings');
  await other.goto('./#/learn?game=reversi');
  await other.reload();
  await expect(other.locator('.endless')).toContainText(rating);
  await other.context().close();
});
