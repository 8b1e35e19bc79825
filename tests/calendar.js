/**
 * Makes it another date, and leaves timers alone. Playwright's own clock also replaces those, with ids
 * too large for the wasm to clear, so that time-outs fire in a long test.
 * @param {import('@playwright/test').Page} page
 * @param {string} date
 */
export function setDate(page, date) {
  return page.addInitScript((shift) => {
    const RealDate = Date;
    window.Date = class extends RealDate {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [Date.now()]));
      }

      static now() {
        return RealDate.now() + shift;
      }
    };
  }, Date.parse(date) - Date.now());
}
