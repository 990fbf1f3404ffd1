import { type Art, standInSvg } from '../../mechanic/client.ts';

/** The tile under a cell's symbol. It is white, and takes its multiplier's colour. */
export const TILE: Art = {
  name: 'spot',
  standIn: () =>
    standInSvg(
      256,
      256,
      `<radialGradient id="a" r=".72"><stop offset=".2" stop-color="#fff" stop-opacity=".2"/><stop offset="1" stop-color="#fff" stop-opacity=".72"/></radialGradient>
<rect x="11" y="11" width="234" height="234" rx="36" fill="url(#a)" stroke="#fff" stroke-width="9"/>
<path d="M30 74V56q0-26 26-26h18zM226 74V56q0-26-26-26h-18zM30 182v18q0 26 26 26h18zM226 182v18q0 26-26 26h-18z" fill="#fff" opacity=".8"/>`,
    ),
};

/** The plate on which the multiplier is printed, in the middle half of the picture. It takes the same colour. */
export const BADGE: Art = {
  name: 'spot-badge',
  standIn: () =>
    standInSvg(
      256,
      256,
      `<linearGradient id="a" x2="0" y2="1"><stop stop-color="#777"/><stop offset=".55" stop-color="#2c2c2c"/><stop offset="1" stop-color="#484848"/></linearGradient>
<rect x="3" y="62" width="250" height="132" rx="60" fill="#0b0610"/>
<rect x="15" y="74" width="226" height="108" rx="50" fill="url(#a)" stroke="#fff" stroke-width="11"/>`,
    ),
};

/** From the first multiplier up, one for each doubling. */
const HEAT = [0xffd24a, 0xffa02e, 0xff6a2a, 0xff3d6a, 0xf04cff, 0x8f7bff, 0x4ee6ff];

export function heatOf(factor: number): number {
  return Math.max(0, Math.min(HEAT.length - 1, Math.floor(Math.log2(factor)) - 1));
}

export function colorOf(factor: number): number {
  return HEAT[heatOf(factor)] ?? 0;
}
