import { Texture } from 'pixi.js';
import type { PublicConfig } from '../../engine/public-config.ts';
import type { Artwork, PartName } from '../../skin/artwork.ts';
import type { CoinName } from '../../skin/coin-looks.ts';
import { isPortrait, type Layout, type Viewport } from '../layout.ts';
import { coinUrls, SET_PIECES, symbolUrls } from './art-lists.ts';
import { bake, bakeSheet, type Draw, drawCanvas, type Sheet, slice, type Tile } from './canvas.ts';
import type { Images } from './images.ts';
import { SHAPE_TILES, type ShapeName, STRETCHED } from './shapes.ts';

/** A blurred symbol is this much taller than a sharp one. */
const BLUR_STRETCH = 1.4;
const BLUR_COPIES = 24;
/** Of 255. Behind a reel that is nowhere clearer than this, the background is not drawn. */
const OPAQUE = 200;

/** Sizes go up in steps, so that dragging a window's edge seldom bakes anything anew. */
function stepped(pixels: number, step: number, most: number): number {
  return Math.min(most, Math.ceil(pixels / step) * step);
}

/** The widths in pixels at which this screen shows things. */
interface Sizes {
  portrait: boolean;
  symbol: number;
  frame: number;
  logo: number;
  banner: number;
  /** The screen's own. */
  width: number;
  height: number;
}

/**
 * A game's art as textures, baked at the size at which this screen shows it. All that the base game needs is on one
 * sheet. The rest is baked when it is first shown, and is blank until its file has arrived.
 */
export class Pictures {
  /** Whether the reels hide what is behind them. */
  readonly hasOpaqueReels: boolean;
  private readonly artwork: Artwork;
  private readonly config: PublicConfig;
  private readonly images: Images;
  private readonly baked = new Map<string, { key: string; sheet: Sheet }>();
  /** Finding a picture is too slow to do on every frame. */
  private readonly found = new Map<string, Texture | undefined>();
  private sizes: Sizes = { portrait: false, symbol: 1, frame: 1, logo: 1, banner: 1, width: 1, height: 1 };

  constructor(artwork: Artwork, config: PublicConfig, images: Images) {
    this.artwork = artwork;
    this.config = config;
    this.images = images;
    const reel = drawCanvas(8, 8, this.drawing(artwork.part('reel'))).getContext('2d');
    const pixels = reel?.getImageData(0, 0, 8, 8).data ?? [];
    this.hasOpaqueReels = pixels.every((value, index) => index % 4 < 3 || value >= OPAQUE);
  }

  /** Call it again when the screen has changed, or more files have arrived. */
  fit(viewport: Viewport, layout: Layout): void {
    const { resolution } = viewport;
    const coarse = Math.min(resolution, 2);
    this.sizes = {
      portrait: isPortrait(viewport),
      symbol: stepped(layout.symbolSize * Math.max(1.4, resolution * 1.1), 32, 448),
      frame: stepped(layout.frameUnit * 3 * resolution, 96, 1152),
      logo: stepped(layout.logo.w * resolution, 96, 2016),
      banner: stepped(layout.banner.w * coarse, 96, 1632),
      width: viewport.width * coarse,
      height: viewport.height * coarse,
    };
    this.found.clear();
  }

  /** A way to bake each thing that a round may come to need, for when there is time to spare. */
  spares(): (() => Texture | undefined)[] {
    return [
      () => this.part('crest'),
      ...SET_PIECES.map((name) => () => this.setPiece(name)),
      () => this.part('banner'),
      () => this.background(true),
    ];
  }

  background(feature: boolean): Texture {
    return (
      this.find(`scene ${feature}`, () => {
        const { portrait, width, height } = this.sizes;
        const choices = [
          this.artwork.background(portrait, feature),
          ...[portrait, !portrait].map((each) => this.artwork.background(each, false)),
        ];
        const url = choices.find((each) => this.images.has(each));
        const aspect = this.aspectOf(url);
        return this.single(
          `scene ${feature}`,
          url,
          stepped(Math.max(width, height * aspect), 320, aspect > 1 ? 2560 : 1440),
          aspect,
        );
      }) ?? Texture.EMPTY
    );
  }

  part(name: PartName): Texture {
    return (
      this.find(name, () => {
        if (name === 'logo' || name === 'banner')
          return this.single(name, this.artwork.part(name), this.sizes[name], name === 'logo' ? 2 : 1.6);
        return this.main().get(name) ?? this.later().get(name);
      }) ?? Texture.EMPTY
    );
  }

  /** A banner's emblem or the transition's picture, if the game has it. */
  setPiece(name: string): Texture | undefined {
    return this.find(name, () => {
      const { banner, width, height } = this.sizes;
      const url = this.artwork.optional(name);
      const aspect = name === 'transition' ? this.aspectOf(url) : 1.6;
      const isDoor = name === 'transition' && this.artwork.theme.transition === 'doors';
      return this.single(name, url, isDoor ? stepped(Math.max(width, height), 320, 1600) : banner, aspect);
    });
  }

  shape(name: ShapeName): Texture {
    return (
      this.find(name, () => {
        const texture = this.main().get(name);
        if (!texture || !STRETCHED.includes(name)) return texture;
        const inset = name === 'solid' ? 2 : 0;
        return slice(texture, 2, inset, texture.width - 4, texture.height - 2 * inset);
      }) ?? Texture.EMPTY
    );
  }

  /** A file in `art/ambient`, or else the shape or part of that name. */
  ambient(name: string): Texture | undefined {
    return this.find(`ambient/${name}`, () => this.main().get(`ambient/${name}`) ?? this.main().get(name));
  }

  symbol(id: string, value: number | undefined, blurred = false): Texture {
    return this.tile(
      `symbol ${id} ${value} ${blurred}`,
      () => (blurred ? 'blurred ' : '') + this.artwork.symbol(id, value),
    );
  }

  /** What a symbol turns into as it wins, if the game has that picture. */
  winning(id: string): Texture | undefined {
    const name = `wins/${id}`;
    return this.find(name, () => (this.artwork.optional(name) ? this.later().get(name) : undefined));
  }

  coin(name: CoinName): Texture {
    return this.tile(`coin ${name}`, () => this.artwork.coin(name));
  }

  tier(name: string): Texture {
    return this.tile(`tier ${name}`, () => this.artwork.tier(name));
  }

  /** One part of a picture that is cut at the given fractions of its width and height. */
  cut(name: PartName, xs: readonly number[], ys: readonly number[], col: number, row: number): Texture {
    return (
      this.find(`${name} ${col} ${row}`, () => {
        const whole = this.part(name);
        const [left = 0, right = 1] = xs.slice(col).map((x) => x * whole.width);
        const [top = 0, bottom = 1] = ys.slice(row).map((y) => y * whole.height);
        return slice(whole, left, top, right - left, bottom - top);
      }) ?? Texture.EMPTY
    );
  }

  /** A symbol's picture in nine squares, row by row. */
  shards(id: string): Texture[] {
    return Array.from({ length: 9 }, (_, index) => {
      const square = (): Texture => {
        const whole = this.symbol(id, undefined);
        const side = whole.width / 3;
        return slice(whole, (index % 3) * side, Math.floor(index / 3) * side, side, side);
      };
      return this.find(`shard ${id} ${index}`, square) ?? Texture.EMPTY;
    });
  }

  private find(key: string, make: () => Texture | undefined): Texture | undefined {
    if (!this.found.has(key)) this.found.set(key, make());
    return this.found.get(key);
  }

  private tile(key: string, url: () => string): Texture {
    return this.find(key, () => this.main().get(url())) ?? Texture.EMPTY;
  }

  private aspectOf(url = ''): number {
    const image = this.images.get(url);
    return image ? image.width / image.height : 1;
  }

  private drawing(url: string): Draw {
    const image = this.images.get(url);
    return (context, width, height) => image && context.drawImage(image, 0, 0, width, height);
  }

  /** Keeps one sheet under each name, and bakes it anew when its key has changed. */
  private kept(name: string, key: string, make: () => Sheet): Sheet {
    const old = this.baked.get(name);
    if (old?.key === key) return old.sheet;
    old?.sheet.whole.source.unload();
    const sheet = make();
    this.baked.set(name, { key, sheet });
    return sheet;
  }

  private single(name: string, url: string | undefined, width: number, aspect: number): Texture | undefined {
    if (!url || !this.images.has(url)) return undefined;
    const make = (): Sheet => ({ whole: bake(width, width / aspect, this.drawing(url)), tiles: new Map() });
    return this.kept(name, `${url} ${width}`, make).whole;
  }

  private tileOf(key: string, url: string | undefined, width: number, height = width): Tile[] {
    return url && this.images.has(url) ? [{ key, width, height, draw: this.drawing(url) }] : [];
  }

  private partTile(name: PartName, width: number, height = width): Tile[] {
    const scale = this.sizes.symbol > 192 ? 1.5 : 1;
    return this.tileOf(name, this.artwork.part(name), width * scale, height * scale);
  }

  private main(): Sheet['tiles'] {
    const { artwork, config } = this;
    const { symbol, frame, width, height } = this.sizes;
    const span = stepped(Math.max(width, height) * 0.5625, 180, 1080);
    return this.kept('main', `${symbol} ${frame} ${span}`, () =>
      bakeSheet([
        ...SHAPE_TILES,
        ...this.tileOf('frame', artwork.part('frame'), frame),
        ...this.partTile('reel', 128, 384),
        ...this.partTile('plaque', 384, 120),
        ...this.partTile('particle', 64),
        ...this.partTile('shower', 96),
        ...coinUrls(artwork, config).flatMap((url) => this.tileOf(url, url, symbol)),
        ...symbolUrls(artwork, config).flatMap((url) => this.symbolTiles(url, symbol)),
        ...this.ambientTiles(span),
      ]),
    ).tiles;
  }

  private later(): Sheet['tiles'] {
    const { symbol } = this.sizes;
    const tiles = [
      ...this.partTile('crest', 320),
      ...this.partTile('lamp-on', 96),
      ...this.partTile('lamp-off', 96),
      ...this.tileOf('socket', this.artwork.part('socket'), symbol),
      ...this.config.symbols.flatMap(({ id }) =>
        this.tileOf(`wins/${id}`, this.artwork.optional(`wins/${id}`), symbol),
      ),
    ];
    return this.kept('later', `${symbol} ${tiles.length}`, () => bakeSheet(tiles)).tiles;
  }

  /** Each picture at the largest size that a layer gives it. `span` is the background's shorter side. */
  private ambientTiles(span: number): Tile[] {
    const largest = new Map<string, number>();
    for (const { picture, size = 4 } of this.artwork.theme.ambient ?? [])
      largest.set(`ambient/${picture}`, Math.max(size, largest.get(`ambient/${picture}`) ?? 0));
    return [...largest].flatMap(([name, size]) => {
      const url = this.artwork.optional(name);
      const aspect = this.aspectOf(url);
      const height = Math.ceil(Math.min(Math.max(24, (span * size) / 100), 768, 1024 / aspect));
      return this.tileOf(name, url, Math.ceil(height * aspect), height);
    });
  }

  private symbolTiles(url: string, size: number): Tile[] {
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
      { key: `blurred ${url}`, width: size / 2, height: Math.round((size / 2) * BLUR_STRETCH), draw: smear },
    ];
  }
}
