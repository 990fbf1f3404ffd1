import type { Backend } from '../backends/backend.ts';
import { httpBackend } from '../backends/http/http-backend.ts';
import { LaunchError } from './launch-error.ts';

function serverUrl(text: string): URL {
  try {
    // "localhost:4180" would parse as a scheme, and "example.com" as a folder of this site.
    const { origin, pathname } = new URL(text, /^\.{0,2}\//.test(text) ? location.href : undefined);
    if (/^https?:/.test(origin)) return new URL(origin + pathname.replace(/\/?$/, '/'));
  } catch {
    // It is told below, like a URL of the wrong kind.
  }
  throw new LaunchError((words) => words.badServer(text));
}

function linkedToken(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('token') ?? undefined;
}

export function serverPlay(game: string, server: string, round: string | undefined): Backend {
  const token = linkedToken();
  // The address bar is no place for a token.
  if (token !== undefined) history.replaceState(null, '', location.search || location.pathname);
  // A link to the page that is already open changes only the fragment, and loads nothing.
  addEventListener('hashchange', () => linkedToken() !== undefined && location.reload());
  const storages = { storage: () => localStorage, tabStorage: () => sessionStorage };
  return httpBackend({ server: serverUrl(server), game, token, round, ...storages });
}
