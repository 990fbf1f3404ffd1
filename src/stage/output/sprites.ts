import { Container, Rectangle, type Renderer, Sprite, Texture } from 'pixi.js';
import { blend } from '../paint/colors.ts';
import type { Output } from './output.ts';
import { pixiTexture } from './pixi-texture.ts';

export { CanvasRenderer } from 'pixi.js';

/** The canvas renderer keeps a tinted copy of a texture for each colour, so colours go in steps. */
const COARSE = 0xe0e0e0;

/** For a browser without WebGL. */
export function spriteOutput(renderer: Renderer): Output {
  const root = new Container<Sprite>();
  const show: Output['show'] = (layers, camera) => {
    let used = 0;
    for (const layer of Object.values(layers)) {
      for (const mark of layer.marks) {
        const { source, frame } = pixiTexture(mark.texture);
        const part = new Rectangle(
          frame.x + frame.width * mark.left,
          frame.y + frame.height * mark.top,
          frame.width * (mark.right - mark.left),
          frame.height * (mark.bottom - mark.top),
        );
        const sprite = root.children[used++] ?? root.addChild(new Sprite({ anchor: 0.5 }));
        const isWhole = part.width * part.height > frame.width * frame.height - 0.01;
        const old = sprite.texture;
        sprite.texture = isWhole
          ? pixiTexture(mark.texture)
          : new Texture({ source, frame: part, label: 'part' });
        if (old.label === 'part') old.destroy();
        sprite.position.set(mark.x + camera.x, mark.y + camera.y);
        sprite.scale.set(mark.w / part.width, mark.h / part.height);
        const tint = blend(mark.tint, 0, layer === layers.front ? 0 : camera.veil);
        Object.assign(sprite, {
          tint: tint | (0xffffff ^ COARSE),
          rotation: mark.rotation,
          alpha: mark.alpha,
          blendMode: mark.light ? 'add' : 'normal',
          visible: true,
        });
      }
    }
    for (const sprite of root.children.slice(used)) sprite.visible = false;
    renderer.render(root);
  };
  return { show };
}
