import { expect } from './support.ts';

export const PHONES = ['425x812', '375x667', '320x568', '812x375', '667x375', '568x320'];

/** Runs in the page. Names each control or reading that is cut off, covered, too small, or too narrow for its text. */
function faults([selector, least]) {
  const parts = [...document.querySelectorAll(selector)]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  const name = ({ element }) => element.getAttribute('aria-label') ?? element.textContent;
  const textBox = ({ element }) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  return parts.flatMap((part, index) => {
    const { element, box } = part;
    const scrolls = element.closest('.dialog-body');
    const covers = (other) =>
      !other.element.parentElement.matches('.meter') &&
      !element.parentElement.matches('.meter') &&
      Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > 1 &&
      Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top) > 1;
    const text = textBox(part);
    return [
      (box.left < 0 || box.right > innerWidth + 0.5) && `${name(part)} is cut off at the side`,
      !scrolls && (box.top < 0 || box.bottom > innerHeight + 0.5) && `${name(part)} is cut off`,
      element.matches('button, a, select') &&
        Math.min(box.width, box.height) < least - 0.1 &&
        `${name(part)} is small`,
      text.width > box.width + 1 && `${name(part)} overflows`,
      ...parts.slice(index + 1).map((other) => covers(other) && `${name(part)} meets ${name(other)}`),
    ].filter(Boolean);
  });
}

export async function expectFit(page, sizes, selector) {
  for (const size of sizes) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(faults, [selector, PHONES.includes(size) ? 44 : 0]), size).toEqual([]);
  }
}
