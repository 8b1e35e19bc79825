/** Runs in the page. The texts that reach out of the card, button or row that they are drawn on. */
export function spiltTexts() {
  const SLACK_PX = 2.5;
  // The board's cells and the announcers are only for screen readers, and the review's scale stands beside its graph.
  const EXEMPT = '[role=grid], .unseen, svg, .graph .scale';

  /** Nothing, if the text can be scrolled to, is cut short on purpose, or is hidden from sight. */
  function groundOf(element) {
    const style = getComputedStyle(element);
    const isTiny = element.clientWidth <= 1 && !['inline', 'contents'].includes(style.display);
    const isClipped = /auto|scroll/.test(style.overflow) || style.textOverflow === 'ellipsis';
    if (element === document.body || isTiny || isClipped) return undefined;
    const isGround = style.backgroundColor !== 'rgba(0, 0, 0, 0)' || element.matches('.strip, .tools');
    return isGround ? element : groundOf(element.parentElement);
  }

  function isSpilt(text) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest(EXEMPT) || !parent.checkVisibility({ visibilityProperty: true })) return false;
    const range = new Range();
    range.selectNode(text);
    const [inner, outer] = [range.getBoundingClientRect(), groundOf(parent)?.getBoundingClientRect()];
    if (!outer || !inner.width) return false;
    return Math.max(outer.top - inner.top, inner.bottom - outer.bottom, outer.left - inner.left, inner.right - outer.right) > SLACK_PX;
  }

  const nodes = [...document.querySelectorAll('#app *, dialog *')].flatMap((element) => [...element.childNodes]);
  return nodes.filter((node) => node instanceof Text && isSpilt(node)).map((text) => text.data);
}
