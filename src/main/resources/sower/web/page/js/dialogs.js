// Setting up a position, and keeping a game as an example.
import { post } from './api.js';
import { byId, download, html, on, withCode } from './dom.js';
import { current, go } from './game.js';
import { split, stem } from './names.js';

let rows = [];

on('set-up', 'click', () => {
  const { board, position, mover, extras } = current().scene;
  rows = Array.from({ length: board.rows }, (_, row) =>
    board.holes.slice(row * board.columns, (row + 1) * board.columns)
      .map((name) => html('input', { type: 'number', min: 0, required: '', name, value: position.seeds[name] }))).reverse();
  byId('set-up-holes').style.gridTemplateColumns = `repeat(${board.columns}, minmax(44px, 1fr))`;
  byId('set-up-holes').replaceChildren(...rows.flat().map((input) => html('label', {}, input.name, input)));
  byId('set-up-south').value = position.seeds["south's store"];
  byId('set-up-north').value = position.seeds["north's store"];
  byId('set-up-next').value = mover;
  byId('set-up-extras').value = extras;
  byId('set-up-error').textContent = '';
  byId('set-up-dialog').showModal();
  rows[0][0].select();
});

on('set-up-clear', 'click', () => rows.flat().forEach((input) => { input.value = 0; }));

on('set-up-form', 'submit', async () => {
  const keys = [
    `board: "${rows.map((row) => row.map((input) => input.valueAsNumber).join(' ')).join(' / ')}"`,
    `captured: [${byId('set-up-south').valueAsNumber}, ${byId('set-up-north').valueAsNumber}]`,
    `next: ${byId('set-up-next').value}`,
    ...byId('set-up-extras').value.split('\n').map((line) => line.trim().replace(/,$/, '')).filter(Boolean),
  ];
  try {
    await go({ from: `{${keys.join(', ')}}`, decisions: [] });
    byId('set-up-dialog').close();
  } catch (failure) {
    byId('set-up-error').replaceChildren(...withCode(failure.message));
  }
});

async function example() {
  const { text } = await post('example', { ...current().query, name: byId('example-name').value });
  byId('example-text').textContent = text;
  return text;
}

on('keep', 'click', async () => {
  await example();
  byId('example-dialog').showModal();
});
on('example-name', 'change', example);
on('example-form', 'submit', async () => download(`${stem(split(current().query.ruleset).name)}-example.yaml`, await example()));

document.querySelectorAll('[data-close]').forEach((closer) => closer.addEventListener('click', () => closer.closest('dialog').close()));
