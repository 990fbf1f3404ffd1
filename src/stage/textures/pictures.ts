import { Texture } from 'pixi.js';
import type { PublicConfig } from '../../engine/public-config.ts';
import type { Artwork, PartName } from '../../skin/artwork.ts';
import type { CoinName } from '../../skin/coin-looks.ts';
import { isPortrait, type Layout, type Viewport } from '../layout.ts';
import { bake, bakeSheet, type Draw, drawCanvas, type Sheet, slice, type Tile } from './canvas.ts';
import { coinUrls, type Images, symbolUrls } from './images.ts';
import { SHAPE_TILES, type ShapeName, STRETCHED } from './shapes.ts';

/** A blurred symbol is this much taller than a sharp one. */
const BLUR_STRETCH = 1.4;
const BLUR_COPIES = 24;

/** Sizes go up in steps, so that dragging a window's edge seldom bakes anything anew. */
function stepped(pixels: number, step: number, most: number): number {
  return Math.min(most, Math.ceil(pixels / step) * step);
}

/** A game's art as textures, baked at the size at which this screen shows it. */
export class Pictures {
  private readonly artwork: Artwork;
  private readonly images: Images;
  private readonly symbols: string[];
  private readonly coins: string[];
  private readonly singles = new Map<string, { size: string; texture: Texture }>();
  private readonly slices = new Map<Texture, Map<number, Texture>>();
  private readonly urls = new Map<string, string>();
  private sheet: (Sheet & { size: number }) | undefined;
  private scenes: (() => Texture)[] = [];

  constructor(artwork: Artwork, config: PublicConfig, images: Images) {
    this.artwork = artwork;
    this.images = images;
    this.symbols = symbolUrls(artwork, config);
    this.coins = coinUrls(artwork, config);
  }

  /** Bakes whatever this size of screen needs and the last did not. */
  fit(viewport: Viewport, layout: Layout): void {
    const { resolution, width, height } = viewport;
    const portrait = isPortrait(viewport);
    this.scenes = [false, true].map((feature) => {
      const url = this.artwork.background(portrait, feature);
      const image = this.images.get(url);
      const aspect = image ? image.width / image.height : 1;
      const across = Math.max(width, height * aspect) * Math.min(resolution, 2);
      const baked = stepped(across, 320, aspect > 1 ? 2560 : 1440);
      // Left until it is first shown: the feature's would only delay the first spin.
      return () => this.single(`scene ${feature}`, url, baked, baked / aspect);
    });
    const part = (name: PartName, pixels: number, aspect: number): void => {
      const baked = stepped(pixels * resolution, 96, 2016);
      this.single(name, this.artwork.part(name), baked, baked / aspect);
    };
    part('logo', layout.logo.w, 2);
    part('frame', layout.frameUnit * 3, 1);
    part('banner', layout.banner.w, 1.6);

    const size = stepped(layout.symbolSize * Math.max(1.4, resolution * 1.1), 32, 448);
    if (this.sheet?.size === size) return;
    this.retire(this.sheet?.whole);
    this.sheet = { size, ...bakeSheet([...SHAPE_TILES, ...this.partTiles(size), ...this.symbolTiles(size)]) };
    for (const name of STRETCHED) {
      const texture = this.shape(name);
      const inset = name === 'solid' ? 2 : 0;
      this.sheet.tiles.set(name, slice(texture, 2, inset, texture.width - 4, texture.height - 2 * inset));
    }
  }

  background(feature: boolean): Texture {
    return this.scenes[Number(feature)]?.() ?? Texture.EMPTY;
  }

  part(name: PartName): Texture {
    return this.singles.get(name)?.texture ?? this.tile(name);
  }

  shape(name: ShapeName): Texture {
    return this.tile(name);
  }

  symbol(id: string, value: number | undefined, blurred = false): Texture {
    const url = this.urlOf(`symbol ${id} ${value}`, () => this.artwork.symbol(id, value));
    return this.tile(blurred ? `blurred ${url}` : url);
  }

  coin(name: CoinName): Texture {
    return this.tile(this.urlOf(name, () => this.artwork.coin(name)));
  }

  tier(name: string): Texture {
    return this.tile(this.urlOf(`tier ${name}`, () => this.artwork.tier(name)));
  }

  /** One part of a picture that is cut at the given fractions of its width and height. */
  cut(name: PartName, xs: readonly number[], ys: readonly number[], col: number, row: number): Texture {
    const whole = this.part(name);
    const cuts = this.slices.get(whole) ?? new Map<number, Texture>();
    this.slices.set(whole, cuts);
    const index = row * xs.length + col;
    let texture = cuts.get(index);
    if (!texture) {
      const [left = 0, right = 1] = xs.slice(col).map((x) => x * whole.width);
      const [top = 0, bottom = 1] = ys.slice(row).map((y) => y * whole.height);
      texture = slice(whole, left, top, right - left, bottom - top);
      cuts.set(index, texture);
    }
    return texture;
  }

  /** Finding a picture is too slow to do on every frame. */
  private urlOf(key: string, find: () => string): string {
    const url = this.urls.get(key) ?? find();
    this.urls.set(key, url);
    return url;
  }

  private tile(key: string): Texture {
    return this.sheet?.tiles.get(key) ?? Texture.EMPTY;
  }

  private drawing(url: string): Draw {
    const image = this.images.get(url);
    return (context, width, height) => image && context.drawImage(image, 0, 0, width, height);
  }

  private single(name: string, url: string, width: number, height: number): Texture {
    const size = `${url} ${width}`;
    const old = this.singles.get(name);
    if (old?.size === size) return old.texture;
    this.retire(old?.texture);
    const texture = bake(width, height, this.drawing(url));
    this.singles.set(name, { size, texture });
    return texture;
  }

  private retire(texture: Texture | undefined): void {
    texture?.source.unload();
    this.slices.clear();
  }

  private partTiles(size: number): Tile[] {
    const tile = (name: PartName, width: number, height: number): Tile => ({
      key: name,
      width,
      height,
      draw: this.drawing(this.artwork.part(name)),
    });
    const scale = size > 192 ? 1.5 : 1;
    return [
      tile('reel', 128, 384),
      tile('plaque', 384 * scale, 120 * scale),
      tile('crest', 320 * scale, 320 * scale),
      tile('particle', 64, 64),
      tile('socket', size, size),
      tile('lamp-on', 96 * scale, 96 * scale),
      tile('lamp-off', 96 * scale, 96 * scale),
      ...this.coins.map((url) => ({ key: url, width: size, height: size, draw: this.drawing(url) })),
      tile('shower', 96 * scale, 96 * scale),
    ];
  }

  private symbolTiles(size: number): Tile[] {
    return this.symbols.flatMap((url) => {
      const sharp = drawCanvas(size, size, this.drawing(url));
      const smear: Draw = (context, width, height) => {
        context.globalCompositeOperation = 'lighter';
        context.globalAlpha = 1 / BLUR_COPIES;
        for (let copy = 0; copy < BLUR_COPIES; copy++) {
          context.drawImage(sharp, 0, ((height - width) * copy) / (BLUR_COPIES - 1), width, width);
        }
      };
      return [
        { key: url, width: size, height: size, draw: (context) => context.drawImage(sharp, 0, 0) },
        {
          key: `blurred ${url}`,
          width: size / 2,
          height: Math.round((size / 2) * BLUR_STRETCH),
          draw: smear,
        },
      ] satisfies Tile[];
    });
  }
}
