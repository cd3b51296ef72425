const KEY = 'riposte.language';

function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function catalogueFor(tag: string | null): string | undefined {
  const code = tag?.trim().toLowerCase();
  return [code, code?.split(/[-_]/)[0]].find((each) => each && CATALOGUES.includes(each));
}

/** That of the link, else the one that the player has picked, else the browser's. */
export function wantedLanguage(): string {
  const linked = new URLSearchParams(location.search).get('lang');
  // The server answers in English sentences where it has only a language's names.
  if (linked) return catalogueFor(linked) ?? 'en';
  return [remembered(), ...navigator.languages].map(catalogueFor).find(Boolean) ?? 'en';
}

export function switchTo(code: string): void {
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // A browser that stores nothing keeps the language in its links.
    address.searchParams.set('lang', code);
  }
  history.replaceState(history.state, '', address);
  location.reload();
}
