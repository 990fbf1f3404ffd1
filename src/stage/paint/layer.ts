import { Container, Rectangle, Sprite, Texture } from 'pixi.js';

export interface Ink {
  alpha?: number | undefined;
  tint?: number | undefined;
  rotation?: number | undefined;
}

interface Slot {
  sprite: Sprite;
  /** This slot's own texture, for showing part of another. */
  cropped: Texture;
  tint: number;
}

const WHITE = 0xffffff;
const NO_INK: Ink = {};

/**
 * Sprites drawn afresh on every frame, in the order asked for, from a pool. Nothing outlives a frame, so a picture
 * cannot depend on what was shown before it.
 */
export class Layer {
  readonly container = new Container();
  private readonly slots: Slot[] = [];
  private used = 0;
  private top = Number.NEGATIVE_INFINITY;
  private bottom = Number.POSITIVE_INFINITY;

  constructor(blendMode: 'normal' | 'add') {
    this.container.blendMode = blendMode;
  }

  /** Cuts off what `paint` draws above and below two lines. Cropping textures costs no draw call, as a mask would. */
  clip(top: number, bottom: number, paint: () => void): void {
    const outer = [this.top, this.bottom] as const;
    this.top = Math.max(top, this.top);
    this.bottom = Math.min(bottom, this.bottom);
    paint();
    [this.top, this.bottom] = outer;
  }

  /** Draws a texture by its centre. */
  draw(texture: Texture, x: number, y: number, w: number, h: number, ink = NO_INK): void {
    const { alpha = 1, tint = WHITE, rotation = 0 } = ink;
    const top = Math.max(this.top, y - h / 2);
    const bottom = Math.min(this.bottom, y + h / 2);
    if (alpha < 0.004 || w === 0 || bottom <= top) return;

    const slot = this.slots[this.used++] ?? this.grow();
    const { sprite, cropped } = slot;
    const { frame } = texture;
    const whole = bottom - top > h - 0.001;
    if (!whole) {
      if (cropped.source !== texture.source) cropped.source = texture.source;
      const perPixel = frame.height / h;
      cropped.frame.set(
        frame.x,
        frame.y + (top - y + h / 2) * perPixel,
        frame.width,
        (bottom - top) * perPixel,
      );
      cropped.update();
    }
    sprite.texture = whole ? texture : cropped;
    sprite.position.set(x, (top + bottom) / 2);
    sprite.scale.set(w / frame.width, h / frame.height);
    sprite.rotation = rotation;
    sprite.alpha = Math.min(1, alpha);
    sprite.visible = true;
    if (slot.tint !== tint) {
      slot.tint = tint;
      sprite.tint = tint;
    }
  }

  /** Hides the sprites that this frame did not use. */
  finish(): void {
    for (let index = this.used; this.slots[index]?.sprite.visible; index++) {
      const sprite = this.slots[index]?.sprite;
      if (sprite) sprite.visible = false;
    }
    this.used = 0;
  }

  private grow(): Slot {
    const slot = {
      sprite: this.container.addChild(new Sprite({ anchor: 0.5 })),
      cropped: new Texture({ source: Texture.EMPTY.source, frame: new Rectangle(0, 0, 1, 1), dynamic: true }),
      tint: WHITE,
    };
    this.slots.push(slot);
    return slot;
  }
}
