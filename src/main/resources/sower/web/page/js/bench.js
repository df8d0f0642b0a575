// The "Write and play" view: one open file, checked as it is typed.
import { showProse, showSettings } from './about.js';
import { ask, get, post } from './api.js';
import './dialogs.js';
import { attempt, byId, download, notify, on } from './dom.js';
import { Draft } from './draft.js';
import * as editor from './editor.js';
import { follow, halt, sitAt } from './game.js';
import { createDraft } from './games.js';
import { addressOf, isDraft, join, split, stem } from './names.js';
import './tabs.js';

const TYPING_PAUSE = 40;
const PLAYING_PAUSE = 900;
const RETRY = 3000;

let file = null;
let draft = null;
let timer;

/** Aborted at each change, so that the server stops work on an older text and its answer is dropped. */
let latest = new AbortController();

const saving = {
  state(which, words) {
    if (which === draft) byId('saved').textContent = words;
  },
  moved(which, old) {
    notify(`\`${old}\` was changed in another tab or program. That version stays, and yours goes on as \`${which.name}\`.`);
    if (which !== draft) return;
    file.name = which.name;
    showName();
  },
};

function showName() {
  byId('file-name').textContent = isDraft(file.name) ? file.name : `${file.name}.rules`;
  byId('to-play').href = addressOf('play', join(file));
  if (!byId('play').hidden) history.replaceState(null, '', byId('to-play').href);
  byId('defaults').hidden = Object.keys(file.options).length === 0;
}

function changed() {
  clearTimeout(timer);
  halt();
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

async function check() {
  const signal = changed();
  showName();
  const rules = { ruleset: join(file), text: draft?.text };
  const { diagnostics, about } = await post('check', rules, signal).catch((failure) => {
    // The server may be starting again.
    if (!failure.status && !signal.aborted) timer = setTimeout(() => check().then(() => notify(''), () => {}), RETRY);
    throw failure;
  });
  editor.showProblems(diagnostics);
  byId('stale').hidden = Boolean(about);
  if (!about) return;
  byId('title').textContent = about.title;
  byId('subtitle').textContent = about.region;
  document.title = `${about.title} · Sower`;
  showProse(about.passages);
  showSettings(about.settings, file.options, check);
  if (draft) timer = setTimeout(attempt(() => checkByPlaying(rules, signal, diagnostics.length)), PLAYING_PAUSE);
  await follow(rules);
}

async function checkByPlaying(rules, signal, known) {
  const { diagnostics } = await post('check', { ...rules, play: true }, signal);
  if (diagnostics.length > known) editor.showProblems(diagnostics);
}

export async function show(ruleset = 'mangala') {
  const signal = changed();
  const wanted = split(ruleset);
  await draft?.save();
  let opened = null;
  if (isDraft(wanted.name)) opened = draft?.name === wanted.name && !draft.isSaved ? draft : await Draft.open(wanted.name, saving);
  const { text } = opened ?? await get(`rules/${encodeURIComponent(wanted.name)}`);
  signal.throwIfAborted();
  const same = file?.name === wanted.name && text === editor.text();
  [file, draft] = [wanted, opened];
  byId('saved').textContent = draft ? (draft.isSaved ? 'Saved' : 'Saving…') : 'From the catalogue. To change it, make a variant.';
  byId('rename').hidden = byId('delete').hidden = !draft;
  byId('make-variant').classList.toggle('primary', !draft);
  if (!same) {
    byId('title').textContent = file.name;
    byId('subtitle').textContent = '';
    showProse([]);
    showSettings([]);
    sitAt(file.name);
    await editor.open(text, !draft);
  }
  await check();
}

export function leave() {
  changed();
  return draft?.save();
}

async function discard() {
  await draft.save();
  await ask('DELETE', `drafts/${encodeURIComponent(draft.name)}`);
  byId('to-play').href = addressOf('play');
  sessionStorage.removeItem(`game:${draft.name}`);
  draft = null;
}

editor.onEdit(() => {
  changed();
  timer = setTimeout(attempt(check), TYPING_PAUSE);
  draft.edit(editor.text());
});
addEventListener('beforeunload', (event) => {
  if (!draft || draft.isSaved) return;
  draft.save();
  event.preventDefault();
});
on('defaults', 'click', () => {
  file.options = {};
  return check();
});
on('make-variant', 'click', async () => {
  await draft?.save();
  await createDraft({ parent: join(file) });
});
on('copy', 'click', () => createDraft({ name: `${stem(file.name)}-copy`, text: editor.textToCopy() }));
on('download', 'click', () => download(byId('file-name').textContent, editor.text()));
on('compare-this', 'click', () => {
  const parent = draft?.text.match(/^game .* extends\s+"?(?:\.\/)?([^"\s#]+)/m)?.[1];
  location.hash = addressOf('compare', parent ?? file.name, join(file));
});
on('rename', 'click', () => {
  byId('new-name').value = stem(file.name);
  byId('rename-dialog').showModal();
  byId('new-name').select();
});
on('rename-form', 'submit', async () => {
  byId('rename-dialog').close();
  if (byId('new-name').value === stem(file.name)) return;
  const { name } = await post('drafts', { name: byId('new-name').value, text: editor.text() });
  await discard();
  location.replace(addressOf('play', join({ ...file, name })));
});
on('delete', 'click', async () => {
  await discard();
  location.replace(addressOf('games'));
  notify(`\`${file.name}\` has been moved to the folder \`deleted\` among your drafts.`);
});
