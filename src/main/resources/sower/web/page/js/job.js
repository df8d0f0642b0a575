// A comparison on the server: its progress, then its report.
import { ask, get, post } from './api.js';
import { allow, byId, html, on } from './dom.js';

const FORMATS = { html: 'Web page', csv: 'Spreadsheet (CSV)', md: 'Markdown', json: 'JSON' };

let running = null;

function setRunning(id) {
  running = id;
  if (!id && document.activeElement === byId('cancel')) byId('run').focus();
  byId('running').hidden = !id;
  allow('run', !id);
}

/** Resolves to the report as data, or to null if there is none. */
export async function runComparison(query) {
  if (byId('run').getAttribute('aria-disabled') === 'true') return null;
  allow('run', false);
  try {
    let job = await post('comparisons', query);
    byId('results').hidden = byId('to-report').hidden = true;
    byId('played').textContent = '';
    byId('progress').removeAttribute('value');
    byId('job-status').textContent = 'Playing…';
    setRunning(job.id);
    // The server holds each answer back a moment. A timer would be slowed in a hidden tab, which would then seem closed.
    do {
      job = await get(`comparisons/${job.id}`);
      if (job.total) {
        byId('progress').value = job.played / job.total;
        byId('played').textContent = `${(100 * byId('progress').value).toFixed(1)}%`;
      }
    } while (job.running);
    byId('job-status').textContent = job.message ?? 'Done.';
    return job.hasReport ? await showReport(`comparisons/${job.id}/report`) : null;
  } catch (failure) {
    byId('job-status').textContent = '';
    throw failure;
  } finally {
    setRunning(null);
  }
}

function showReport(path) {
  byId('downloads').replaceChildren(
    html('span', { class: 'quiet' }, 'Download as'),
    ...Object.entries(FORMATS).map(([format, label]) => html('a', { class: 'button', href: `api/${path}/${format}`, download: `comparison.${format}` }, label)));
  byId('results').hidden = byId('to-report').hidden = false;
  byId('report').contentWindow.location.replace(`api/${path}/html`);
  return get(`${path}/json`);
}

function fitReport() {
  const frame = byId('report');
  if (frame.contentDocument?.body) frame.style.height = `${frame.contentDocument.documentElement.offsetHeight + 24}px`;
}

on('report', 'load', fitReport);
on('to-report', 'click', () => {
  byId('report-title').focus();
  byId('results').scrollIntoView();
});
new ResizeObserver(() => requestAnimationFrame(fitReport)).observe(byId('downloads').parentNode);
on('cancel', 'click', () => ask('DELETE', `comparisons/${running}`));
addEventListener('pagehide', () => running && ask('DELETE', `comparisons/${running}`, undefined, { keepalive: true }));
