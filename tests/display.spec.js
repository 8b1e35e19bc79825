import { WIPE_OUT, expect, test } from './fixtures.js';

/** How far the canvas's pixels are from being the screen's. */
function blur(page) {
  return page.locator('#canvas').evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    return Math.max(Math.abs(width * devicePixelRatio - canvas.width), Math.abs(height * devicePixelRatio - canvas.height));
  });
}

for (const [width, height, deviceScaleFactor] of [[320, 568, 2], [412, 915, 2.625], [844, 390, 3], [1536, 864, 1.25], [3840, 2160, 1], [3840, 2160, 2]]) {
  test.describe(`at ${width}×${height}, ratio ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor, reducedMotion: 'reduce' });

    test('the board is sharp and hit at its very corners, also after turning', async ({ site, page }) => {
      await site.open('omok?vs=human');
      for (const [point, viewport] of [['c3', { width, height }], ['m12', { width: height, height: width }]]) {
        await page.setViewportSize(viewport);
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        expect(await blur(page)).toBeLessThan(0.1);
        expect(await page.locator('#canvas').evaluate((canvas) => canvas.width)).toBeLessThanOrEqual(4096);
        const scrollable = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
        expect(scrollable).toEqual([viewport.width, viewport.height]);
        const box = await site.cell(point).boundingBox();
        for (const inset of [1, box.width - 1]) {
          await page.mouse.click(box.x + inset, box.y + inset);
          await expect(site.cell(point)).toHaveAttribute('data-state', 'black');
          await page.keyboard.press('z');
        }
      }
    });
  });
}

test('a click lands right after the page has scrolled and shifted', async ({ site, page }) => {
  await site.open('reversi?vs=human');
  await site.click('f5');
  await page.evaluate(() => {
    document.body.style.padding = '333px 0 0 41px';
    scrollTo(0, 250);
  });
  await site.click('d6');
  await expect(site.cell('d6')).toHaveAttribute('data-state', 'white');
});

for (const lang of ['en', 'ko', 'ja']) {
  test(`no caption is cut off on the smallest phone in ${lang}`, async ({ site, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for (const game of ['', 'reversi', 'omok', 'mines', 'slide']) {
      await site.open(`${game}?lang=${lang}`);
      const cut = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent);
      expect(await page.locator('h1, button, .card, .side, .strip, .tools, body').evaluateAll(cut)).toEqual([]);
      await site.expectLegible();
      if (!game) continue;
      await page.goto(`./#/${game}?daily=2027-01-05`);
      const [banner, words] = await Promise.all(['.strip', '.strip .verdict p'].map((it) => page.locator(it).boundingBox()));
      expect(words.height, game).toBeLessThanOrEqual(banner.height);
    }
  });
}

/** Counts calls of a method, from before the page loads. */
function count(page, type, method) {
  return page.addInitScript(([type, method]) => {
    const real = window[type].prototype[method];
    window.calls = 0;
    window[type].prototype[method] = function (...args) {
      window.calls += 1;
      return real.apply(this, args);
    };
  }, [type, method]);
}

test('words stay on their cards in a window of any shape', async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const expectLegibleInAll = async () => {
    for (const [width, height] of [[320, 568], [568, 320], [667, 375], [700, 600], [1024, 768], [1280, 650]]) {
      await page.setViewportSize({ width, height });
      await site.expectLegible();
      for (const tools of await page.locator('#play .tools').all()) await expect(tools).toBeInViewport({ ratio: 1 });
    }
  };
  await site.open('');
  await expectLegibleInAll();
  await site.open('omok?vs=5');
  await site.click('h8');
  await expect(page.locator('.to-analysis')).toBeVisible();
  await expectLegibleInAll();
  await site.open(`reversi?moves=${WIPE_OUT}`);
  await site.button('review').click();
  await expect(page.locator('.overview')).toBeVisible();
  await expectLegibleInAll();
  for (const picture of ['boat', 'cat']) {
    await site.open(`slide?tiles=1,2,3,4,5,6,7,0,8&picture=${picture}`);
    await site.click(8);
    await site.expectStatus('won');
  }
  await site.open('progress');
  await expect(page.locator('.trend')).toBeVisible();
  await expectLegibleInAll();
});

test('no frame is drawn while only the clock runs', async ({ site, page }) => {
  await count(page, 'CanvasRenderingContext2D', 'fillRect');
  await site.open('slide?tiles=1,2,3,4,5,6,0,7,8');
  await site.click(7);
  const time = page.locator('[data-gauge=time] strong');
  await expect(time).not.toHaveText(/0:0[01]/);
  const [drawn, shown] = [await page.evaluate('calls'), await time.textContent()];
  await expect(time).not.toHaveText(shown);
  expect(drawn).toBeGreaterThan(0);
  expect(await page.evaluate('calls')).toBe(drawn);
});

test('an idle page asks for no frame and runs no animation', async ({ site, page }) => {
  await page.addInitScript(() => {
    const real = requestAnimationFrame;
    window.requested = 0;
    window.requestAnimationFrame = (call) => {
      window.requested += 1;
      return real(call);
    };
  });
  for (const route of ['omok?vs=3', 'progress', '']) {
    await page.goto(`./#/${route}`);
    await page.locator('h1').waitFor();
    await site.pause();
    const before = await page.evaluate('requested');
    await site.pause();
    expect(await page.evaluate('[requested, document.getAnimations().length]'), route).toEqual([before, 0]);
  }
});

test('moves, refusals, undo and restart sound, unless muted', async ({ site, page }) => {
  await count(page, 'OscillatorNode', 'start');
  await site.open('reversi?moves=f5');
  expect(await page.evaluate('calls')).toBe(0);
  const actions = [() => site.click('d6'), () => site.click('a1'), () => site.button('undo').click(), () => site.button('new').click()];
  for (const action of actions) {
    await page.evaluate('calls = 0');
    await action();
    expect(await page.evaluate('calls')).toBeGreaterThan(0);
  }
  await site.button('mute').click();
  await page.evaluate('calls = 0');
  await site.click('f5');
  expect(await page.evaluate('calls')).toBe(0);
});

test('a bad link is explained as text, over a game that works', async ({ site }) => {
  await site.open('omok?rule=<b>bold</b>');
  await expect(site.notices).toContainText('“<b>bold</b>”');
  await site.click('h8');
  await expect(site.cell('h8')).toHaveAttribute('data-state', 'black');
  await site.button('dismiss').click();
  await expect(site.notices).toBeEmpty();
});

test('a panic is logged, and offers a way on', async ({ site, page }) => {
  await site.open('reversi?moves=f5');
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error('broken for the test');
    };
  });
  await site.button('options').click();
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  expect(site.errors.splice(0).join()).toContain('panicked at');
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(site.cell('f5')).toHaveAttribute('data-state', 'black');
});

test('Escape closes a sheet for good, even if the page is drawn again before the browser tells of it', async ({ site, page }) => {
  await site.open('reversi?vs=human');
  await site.button('options').click();
  await site.sheet.evaluate((sheet) => {
    const redraw = () => dispatchEvent(new Event('resize'));
    new MutationObserver(redraw).observe(sheet, { attributeFilter: ['open'] });
    window.told = new Promise((resolve) => sheet.addEventListener('close', () => resolve(), { once: true }));
  });
  await page.keyboard.press('Escape');
  await page.evaluate('told');
  await expect(site.sheet).toBeHidden();
});
