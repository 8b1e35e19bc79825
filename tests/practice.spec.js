import { PHONE, expect, test } from './fixtures.js';

for (const game of ['reversi', 'omok', 'mines', 'slide']) {
  test.describe(game, () => {
    test.use(PHONE);

    test('the lesson is finished by playing where the hand points, and saves nothing', async ({ site, page }) => {
      await site.stopClock();
      await site.open(game);
      await site.button('help').click();
      await site.button('lesson').click();
      await expect(site.note).toContainText('1/');
      const start = await site.states();
      await site.tap(start.length - 2);
      expect(await site.states()).toEqual(start);
      while (!(await site.note.innerText()).includes('You know the rules!')) {
        const before = await site.states();
        const [cell, isHeld] = [await site.cursor(), (await page.locator('.taught-hold').count()) > 0];
        await site.touch(['touchStart', 0, await site.centre(cell)]);
        if (isHeld) await page.clock.runFor(400);
        await site.touch(['touchEnd', 0]);
        if (game === 'omok') await site.tap(cell);
        await expect.poll(() => site.states()).not.toEqual(before);
        await page.clock.runFor(2300);
      }
      await site.expectStatus(/won|black/);
      await site.open('history');
      await expect(page.getByText('The games that you play')).toBeVisible();
    });
  });
}

test.describe('daily challenges', () => {
  test.use({ timezoneId: 'Asia/Seoul' });

  test('are the same for everyone on a date, and change at local midnight', async ({ site, page, browser, baseURL }) => {
    await page.clock.install({ time: '2027-01-03T23:50:00+09:00' });
    const other = await (await browser.newContext({ baseURL, timezoneId: 'America/Lima' })).newPage();
    const states = () => other.locator('[role=gridcell]').evaluateAll((cells) => cells.map((cell) => cell.dataset.state));
    for (const game of ['mines', 'slide']) {
      await site.open(`${game}?daily=today`);
      await site.expectStatus('playing');
      await other.goto(`./#/${game}?daily=2027-01-03`);
      await expect.poll(states).toEqual(await site.states());
    }
    await other.context().close();
    await site.open('');
    await expect(page.locator('.today')).toContainText('hard');
    await page.clock.fastForward('10:00');
    await expect(page.locator('.today')).toContainText('mild');
  });

  test('a move that lets the win go is refused, and the result is shared as text', async ({ site, page }) => {
    await page.clock.setFixedTime('2027-01-04T10:00:00+09:00');
    await site.open('reversi?vs=human');
    await site.click('f5');
    await site.open('');
    await page.getByRole('link', { name: 'Today’s challenge: Reversi' }).click();
    await expect(page.locator('.strip')).toContainText('Daily 2027-01-04 · mild');
    const [side, start, right] = [await site.grid.getAttribute('data-turn'), await site.states(), await site.hinted()];
    await site.click(start.findIndex((state, cell) => state === 'legal' && cell !== right));
    await expect(site.note).toContainText('Try another.');
    await page.reload();
    await site.expectStates(start);
    while ((await site.grid.getAttribute('data-status')) === 'playing') {
      const cell = await site.hinted();
      await site.click(cell);
      await expect(site.cell(cell)).not.toHaveAttribute('data-state', 'legal');
      await page.locator(`[role=grid]:is([data-turn=${side}], :not([data-turn]))`).waitFor();
    }
    await site.expectStatus(side);
    await site.button('share').click();
    await expect(site.sheet).toContainText(/Hanpan 2027-01-04 · Reversi \(mild\) · solved in .* hints or slips .*#\/reversi\?daily=2027-01-04/);
    await site.open('');
    await expect(page.getByRole('link', { name: 'Today’s challenge: Reversi, solved' })).toBeVisible();
    // The game that was in progress is still the one that the card goes on with.
    await page.getByRole('link', { name: 'Reversi Continue' }).click();
    await expect(site.cell('f5')).toHaveAttribute('data-state', 'black');
  });

  test('a date that does not exist is named', async ({ site }) => {
    await site.open('omok?daily=2027-02-30');
    await expect(site.notices).toContainText('“2027-02-30”');
    await site.expectStatus('playing');
  });
});
