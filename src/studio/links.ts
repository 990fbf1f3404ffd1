import { lobbyLink } from '../ui/links.ts';

/** A link to a page of this site, with the parameters that travel with every link: switches, language and server. */
function linkTo(page: string, own: Record<string, string> = {}): string {
  const carried = new URLSearchParams(lobbyLink());
  for (const name of ['lobby', 'studio', 'preview']) carried.delete(name);
  const rest = String(new URLSearchParams({ ...own, ...Object.fromEntries(carried) }));
  return rest ? `?${page}&${rest}` : `?${page}`;
}

export function studioLink(game?: string): string {
  return linkTo('studio', game === undefined ? {} : { game });
}

export function lobbyLinkFromStudio(): string {
  return linkTo('lobby');
}

/** The game is in English, as the studio is, unless the address names a language. */
export function previewLink(): string {
  return linkTo('preview', { lang: 'en' });
}
