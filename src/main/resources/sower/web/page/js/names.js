// A ruleset is named as on the command line: `mangala:width=7`, or `mine.rules` for a draft.

export function split(ruleset) {
  const [name, options] = ruleset.split(':');
  return { name, options: Object.fromEntries(options ? options.split(',').map((pair) => pair.split('=')) : []) };
}

export function join({ name, options }) {
  const pairs = Object.entries(options).map((pair) => pair.join('='));
  return pairs.length ? `${name}:${pairs.join(',')}` : name;
}

export const isDraft = (name) => name.endsWith('.rules');

export const stem = (name) => name.replace(/\.rules$/, '');

export const addressOf = (view, ...rulesets) => `#${[view, ...rulesets.map(encodeURI)].join('/')}`;

const WORDS = { cw: '↻ Clockwise', ccw: '↺ Counterclockwise', pass: 'Pass', 'lot:south': 'The lot falls to South', 'lot:north': 'The lot falls to North' };

/** A decision that is no hole, as a button says it. */
export const spoken = (word) => (Object.hasOwn(WORDS, word) ? WORDS[word] : word);
