import { basename } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { shippedFolders } from './game-folder.ts';
import { siteFiles } from './site-files.ts';

/** Serves the shipped games, and `folder` beside or in place of them. Folders are read afresh on each request. */
export function gamesApp(folder?: string): Hono {
  const start = folder && basename(folder);
  const folders = [
    ...(folder ? [folder] : []),
    ...shippedFolders().filter((each) => basename(each) !== start),
  ];
  return new Hono().get('/games/:path{.+}', (context) => {
    const path = `games/${context.req.param('path')}`;
    const content = siteFiles(folders, start).get(path)?.();
    if (content === undefined) return context.notFound();
    return context.body(content, 200, {
      'Content-Type': getMimeType(path.toLowerCase()) ?? 'application/octet-stream',
      'Cache-Control': 'no-cache',
      // An SVG opened as a page could otherwise run script beside the wallet.
      'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    });
  });
}
