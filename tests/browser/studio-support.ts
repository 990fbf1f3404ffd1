import { expect } from './support.ts';

export const SIZE = { viewport: { width: 1100, height: 620 } };

export const field = (page, name) => page.getByLabel(name, { exact: true });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const figure = (page, name) => page.locator(`[data-figure="${name}"] dd`);
export const task = (page, name, status) =>
  expect(page.locator(`[data-task="${name}"]`)).toHaveAttribute('data-status', status);

/** Resolves with the game's frame, once that can be played. */
export async function openStudio(page, url = './?studio') {
  await page.goto(url);
  const game = page.frameLocator('iframe');
  await expect(game.locator('html')).toHaveAttribute('data-phase', /idle|playing/);
  return game;
}

export async function saved(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  await download.saveAs(path);
  return path;
}

/** The first estimate would keep a core busy for the whole test. */
export async function stopMeasuring(page) {
  await field(page, 'Rounds').selectOption({ index: 0 });
  await press(page, 'Measure');
}
