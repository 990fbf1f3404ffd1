import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { bandsOf } from '../../src/analysis/survey/bands.ts';
import { DistributionPlot } from '../../src/report/plots.tsx';

function labelsUnder(cap) {
  const rate = { value: 0.1, margin: 0, unit: 'odds' };
  const bars = bandsOf(cap * 100, 100).map((band) => ({ ...band, unit: 100, rate }));
  const svg = renderToString(h(DistributionPlot, { bars }));
  return [...svg.matchAll(/text-anchor="middle">(.*?)</g)].map(([, label]) => label.replace('&lt;', '<'));
}

test('every bar has its label while there is room', () => {
  expect(labelsUnder(10_000).join(' ')).toBe('0 <1 1 2 5 10 20 50 100 200 500 1K 2K 5K cap');
});

test('labels that would overlap are thinned, and the two ends keep theirs', () => {
  const labels = labelsUnder(1_000_000);
  expect([labels[0], labels.at(-1)]).toEqual(['0', 'cap']);
  expect(labels).not.toContain('500K');
});
