// Shows the view that the address names: #games, #play/RULESET or #compare/RULESET/RULESET.
import * as play from './bench.js';
import * as compare from './compare.js';
import { attempt, byId, notify, on } from './dom.js';
import * as games from './games.js';

const VIEWS = { games, play, compare };

async function route(event) {
  const [named, ...rulesets] = location.hash.slice(1).split('/').map(decodeURIComponent);
  const shown = Object.hasOwn(VIEWS, named) ? named : 'games';
  for (const view of Object.keys(VIEWS)) {
    byId(view).hidden = view !== shown;
    byId(`to-${view}`).ariaCurrent = view === shown ? 'page' : null;
  }
  document.title = 'Sower';
  if (event) byId(shown).querySelector('h1').focus();
  if (shown !== 'play') await play.leave();
  try {
    await VIEWS[shown].show(...rulesets);
  } catch (failure) {
    // A file that cannot be opened leaves nothing to look at.
    if (shown === 'play' && [404, 422].includes(failure.status)) location.replace('#games');
    throw failure;
  }
}

addEventListener('hashchange', attempt(route));
on('notice-close', 'click', () => notify(''));
attempt(route)();
