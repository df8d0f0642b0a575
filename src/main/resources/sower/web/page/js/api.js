/** The server's answer. A failure has a sentence for the user, and a `status` if the server gave one. */
export async function ask(method, path, body, settings = {}) {
  const response = await fetch(`api/${path}`, { method, body: JSON.stringify(body), ...settings }).catch(() => {
    throw new Error('Sower is not answering. If it has been stopped, start `sower serve` again.');
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) {
    throw Object.assign(new Error(answer?.error ?? `Sower answered with status ${response.status}.`), { status: response.status });
  }
  return answer;
}

export const get = (path) => ask('GET', path);

export const post = (path, body) => ask('POST', path, body);

let listing;

/** It cannot change while the server runs. */
export function catalogue() {
  listing ??= get('catalogue').catch((failure) => {
    listing = undefined;
    throw failure;
  });
  return listing;
}
