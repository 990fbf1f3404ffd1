import type { Backend } from '../backends/backend.ts';
import { httpBackend } from '../backends/http/http-backend.ts';

function serverUrl(text: string): URL {
  // "localhost:4180" would parse as a scheme, and "example.com" as a folder of this site.
  const url =
    /^(https?:\/\/|\.{0,2}\/)/i.test(text) &&
    URL.canParse(text, location.href) &&
    new URL(text, location.href);
  if (!url) throw new Error(`The server "${text}" is not a URL. Start it with https:// or http://.`);
  return new URL(url.origin + url.pathname.replace(/\/?$/, '/'));
}

export function serverPlay(game: string, server: string, round: string | undefined): Backend {
  const token = new URLSearchParams(location.hash.slice(1)).get('token') ?? undefined;
  // The address bar is no place for a token.
  if (token) history.replaceState(null, '', location.search || location.pathname);
  const storages = { storage: () => localStorage, tabStorage: () => sessionStorage };
  return httpBackend({ server: serverUrl(server), game, token, round, ...storages });
}
