// The "Compare" view: which games are compared, and under which readings.
import { control } from './about.js';
import { catalogue, get, post } from './api.js';
import { button, byId, html, on, option } from './dom.js';
import { runComparison } from './job.js';
import { addressOf, isDraft, join, split } from './names.js';
import { showTwins } from './twins.js';

const FIRST_VISIT = ['gabata-adegrat:length=round', 'gabata-adegrat:length=round,relay=pankhurst'];
const MOST = 8;

let entrants = [];
let choices = { drafts: [], rulesets: [] };
let last = { rulesets: [], divergences: [] };

const rulesets = () => entrants.map(join);
const twin = () => rulesets()[byId('twin').value];
const divergence = () => last.rulesets[0] === rulesets()[0] && last.divergences.find(({ variant }) => variant === twin());

function sideBySide(decisions) {
  byId('twins-part').hidden = !divergence();
  return showTwins(rulesets()[0], twin(), decisions);
}

function changed() {
  const chosen = Number(byId('twin').value) || 1;
  byId('to-compare').href = addressOf('compare', ...rulesets());
  if (!byId('compare').hidden) history.replaceState(null, '', byId('to-compare').href);
  byId('twin').replaceChildren(...rulesets().map((ruleset, i) => option(i, ruleset)).slice(1));
  byId('twin').value = Math.min(chosen, entrants.length - 1);
  byId('twin').hidden = entrants.length < 3;
  byId('add-entrant').hidden = entrants.length >= MOST;
  return sideBySide();
}

async function row(entrant, index) {
  const settings = html('span', { class: 'fields' });
  const showSettings = async () => {
    const { about } = await post('check', { ruleset: join(entrant) }).catch(() => ({}));
    settings.replaceChildren(...(about?.settings ?? []).map((setting) =>
      html('label', { title: setting.why }, setting.name, control(setting, entrant.options, changed))));
  };
  const change = async ({ target }) => {
    Object.assign(entrant, { name: target.value, options: {} });
    await showSettings();
    await changed();
  };
  const game = html('select', { change },
    choices.drafts.length > 0 && html('optgroup', { label: 'Your drafts' }, choices.drafts.map((name) => option(name))),
    html('optgroup', { label: 'The catalogue' }, choices.rulesets.map(({ name, title }) => option(name, title))));
  game.value = entrant.name;
  await showSettings();
  const remove = async () => {
    await list(entrants.filter((other) => other !== entrant));
    byId('add-entrant').focus();
  };
  return html('li', { class: 'fields' },
    html('label', { class: 'game' }, `${'ABCDEFGH'[index]}: ${index ? 'compared with it' : 'the first game'}`, game),
    settings,
    entrants.length > 2 && button('Remove', remove, { class: 'remove' }));
}

async function list(wanted) {
  entrants = wanted;
  const rows = [];
  for (const [index, entrant] of wanted.entries()) rows.push(await row(entrant, index));
  if (entrants !== wanted) return;
  byId('entrants').replaceChildren(...rows);
  await changed();
}

export async function show(...named) {
  const [{ drafts }, listing] = await Promise.all([get('drafts'), catalogue()]);
  choices = { drafts, rulesets: listing.rulesets };
  // A draft may have been edited since its divergence was found.
  if (last.rulesets.some((ruleset) => isDraft(split(ruleset).name))) last = { rulesets: [], divergences: [] };
  await list((named.length > 1 ? named.slice(0, MOST) : FIRST_VISIT).map(split));
}

on('add-entrant', 'click', () => list([...entrants, split(entrants[0].name)]));
on('twin', 'change', () => sideBySide(divergence()?.decisions));
on('twins-part', 'click', () => sideBySide(divergence().decisions));
on('comparison', 'submit', async () => {
  const query = { rulesets: rulesets(), games: byId('game-count').valueAsNumber || null, players: byId('players').value, seed: byId('seed').valueAsNumber };
  const report = await runComparison(query);
  if (!report) return;
  last = { rulesets: query.rulesets, divergences: report.divergences };
  await sideBySide(divergence()?.decisions);
});
