import type { DocumentView, ViewNode } from '../../document-view/messages';
import { element } from '../elements';
import { nodeButton } from './node-button';

/** Each sentence with its nodes marked. A node in a chain that has no word of its own follows as a tag. */
export function drawText({ sentences, nodes, links }: DocumentView): HTMLElement[] {
  const states = new Map<string, string>();
  for (const { group, target, state } of links)
    if (group === ':coref' && state !== 'settled' && states.get(target) !== 'unsure') states.set(target, state);
  const mark = (node: ViewNode, className: string, text: string): HTMLElement => {
    const number = node.chain === undefined ? [] : [element('sub', '', String(node.chain + 1))];
    return nodeButton(node, `mention ${node.kind} ${states.get(node.variable) ?? ''} ${className}`, text, ...number);
  };

  return sentences.map(({ label, words }, index) => {
    const own = nodes.filter(({ sentence }) => sentence === index);
    const owners = new Map<number, ViewNode>();
    // Where two nodes share a word, one that is in a chain gets it.
    for (const node of own.toSorted((a, b) => Number(a.chain !== undefined) - Number(b.chain !== undefined)))
      for (const word of node.words) owners.set(word, node);
    const line = element('span', 'words');
    line.dir = 'auto';
    for (let first = 0, end = 1; first < words.length; first = end++) {
      const owner = owners.get(first);
      while (owner && owners.get(end) === owner) end++;
      const text = words.slice(first, end).join(' ');
      line.append(owner ? mark(owner, '', text) : text, ' ');
    }
    const shown = new Set(owners.values());
    for (const node of own)
      if (!shown.has(node) && node.chain !== undefined) line.append(mark(node, 'unspoken', node.text), ' ');
    return element('p', '', element('span', 'label', label), line);
  });
}
