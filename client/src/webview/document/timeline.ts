import type { DocumentView, ViewNode } from '../../document-view/messages';
import { element } from '../elements';
import { nodeButton } from './node-button';

/** A row for each event and each placed time, in the order of the text. Only the order of the bars means anything. */
export function drawTimeline({ sentences, nodes, links, now }: DocumentView): HTMLElement[] {
  const rows = nodes.filter(({ kind, steps }) => kind === 'event' || steps);
  if (!rows.length) return [];
  const count = 1 + Math.max(now?.last ?? 0, ...rows.map(({ steps }) => steps?.last ?? 0));
  const bar = ({ first, last }: NonNullable<ViewNode['steps']>, className: string, text = ''): HTMLElement => {
    const made = element('span', className, text);
    made.style.left = `${(100 * first) / count}%`;
    made.style.width = `${(100 * (last - first + 1)) / count}%`;
    return made;
  };
  const drafted = new Set(
    links.flatMap(({ group, state, target }) => (group === ':temporal' && state !== 'settled' ? target : [])),
  );
  const present = (text: string): HTMLElement[] => (now ? [bar(now, 'now', text)] : []);
  const heading = element(
    'div',
    'row heading',
    element('span', 'name', 'Order in time'),
    element('span', 'track', ...present('now')),
  );
  return [
    heading,
    ...rows.map((node) => {
      const name = element('span', 'name', element('span', 'label', sentences[node.sentence]!.label), node.text);
      const own = node.steps
        ? bar(node.steps, `bar ${node.kind} ${drafted.has(node.variable) ? 'drafted' : ''}`)
        : element('span', 'unplaced', 'not placed');
      return nodeButton(node, 'row', name, element('span', 'track', ...present(''), own));
    }),
  ];
}
