import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PNG } from 'pngjs';
import { SaxesParser } from 'saxes';
import { LIMITS } from '../engine/config/limits.ts';
import type { Warning } from '../engine/config/warnings.ts';
import { messageOf } from '../engine/message-of.ts';
import { listArt, pathIn } from './folder-paths.ts';

const SVG = 'http://www.w3.org/2000/svg';
const REMEDY = 'If the page cannot decode it, a stand-in is shown. Export it again';

/** Names the pictures of a folder that are corrupt, or that a browser would not draw as they are meant. */
export function pictureWarnings(folder: string): Warning<string>[] {
  const art = pathIn(folder, 'art');
  return listArt(folder).flatMap((path) => {
    const cause = faultIn(join(art, path));
    const file = `${basename(art)}/${path}`;
    return cause ? [{ kind: 'bad-picture', file, path: [], message: `${file}: ${cause}.` }] : [];
  });
}

function faultIn(path: string): string | undefined {
  const { size } = statSync(path);
  if (size === 0) return `is empty. ${REMEDY}`;
  if (size > LIMITS.pictureBytes) {
    return `is ${size} bytes, and is not checked above ${LIMITS.pictureBytes}. Every player loads it, so make it smaller`;
  }
  const isPng = /\.png$/i.test(path);
  try {
    return isPng ? pngFault(readFileSync(path)) : svgFault(readFileSync(path, 'utf8'));
  } catch (error) {
    const reason = messageOf(error).replace(/\.$/, '');
    return `cannot be read as ${isPng ? 'PNG' : 'SVG'} (${reason}). ${REMEDY}`;
  }
}

function pngFault(bytes: Buffer): string | undefined {
  if (bytes.toString('latin1', 12, 16) !== 'IHDR') throw new Error('it does not start like one');
  const end = bytes.lastIndexOf('IEND');
  if (end < 0) throw new Error('it is cut short');
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (Math.max(width, height) > LIMITS.pictureSide) {
    return `is ${width}×${height} pixels, and is not checked above ${LIMITS.pictureSide} a side. Make it smaller`;
  }
  try {
    // Browsers pass over whatever follows the last chunk, and the decoder does not.
    PNG.sync.read(bytes.subarray(0, end + 8));
  } catch {
    throw new Error('its data is damaged');
  }
  return undefined;
}

function svgFault(text: string): string | undefined {
  const parser = new SaxesParser({ xmlns: true });
  let fault: string | undefined;
  let isRoot = true;
  // Illustrator declares entities of its own.
  parser.on('doctype', (doctype) => {
    for (const [, name = '', value = ''] of doctype.matchAll(/<!ENTITY\s+(\S+)\s+["']([^"']*)/g)) {
      parser.ENTITIES[name] = value;
    }
  });
  parser.on('opentag', ({ local, uri, attributes }) => {
    if (isRoot && (local !== 'svg' || uri !== SVG))
      throw new Error(`it must start with <svg xmlns="${SVG}">`);
    const missing = isRoot ? ['viewBox', 'width', 'height'].filter((name) => !attributes[name]) : [];
    if (missing.length > 0)
      fault = `its <svg> lacks ${missing.join(' and ')}, so browsers size it differently`;
    const link = (attributes.href ?? attributes['xlink:href'])?.value.trim();
    if (link && ['image', 'use'].includes(local) && !/^(#|data:)/i.test(link)) {
      fault ??= `links to ${JSON.stringify(link.slice(0, 60))}, which a picture cannot load. Embed it`;
    }
    isRoot = false;
  });
  parser.write(text).close();
  return fault;
}
