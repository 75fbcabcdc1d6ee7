import type { Action, DocumentView, Position, ViewLink, ViewNode } from '../../document-view/messages';
import { element } from '../elements';
import { nodeButton } from './node-button';

export type Act = (action: Action, position: Position) => void;

/** The selected node's relations, each with what can be done to it. */
export function drawDetails({ nodes, links, sentences }: DocumentView, node: ViewNode, act: Act): HTMLElement[] {
  const button = (text: string, action: Action, { position }: ViewLink): HTMLElement => {
    const made = element('button', 'action', text);
    made.addEventListener('click', () => act(action, position));
    return made;
  };
  const end = (name: string): HTMLElement => {
    const other = nodes.find(({ variable }) => variable === name);
    if (!other) return element('span', 'keyword', name);
    const place = other.sentence === node.sentence ? '' : ` (${sentences[other.sentence]!.label})`;
    return nodeButton(other, 'mention', other.text + place);
  };

  const members = new Set(
    nodes.flatMap(({ chain, variable }) => (chain !== undefined && chain === node.chain ? variable : [])),
  );
  const open = links.find(
    ({ role, state, target }) => role.startsWith(':same-') && state !== 'settled' && members.has(target),
  );
  const chain = members.size
    ? [element('span', 'label', `chain ${node.chain! + 1}, ${members.size} mentions here`)]
    : [];
  const heading = element(
    'div',
    'link',
    element('strong', '', node.label),
    ...chain,
    ...(open ? [button('Accept chain', 'acceptChain', open)] : []),
  );

  const own = links.filter(({ source, target }) => target === node.variable || source === node.variable);
  const rankOf = ({ group, target }: ViewLink): number =>
    (group === ':modal' ? 2 : 0) + Number(target !== node.variable);
  const rows = own
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((link) => {
      return element(
        'div',
        'link',
        element('span', 'reading', end(link.target), ` ${link.phrase} `, end(link.source)),
        ...(link.state === 'settled'
          ? []
          : [element('span', `state ${link.state}`, link.state), button('Confirm', 'confirmLink', link)]),
        ...(link.canMove ? [button('Move…', 'moveLink', link)] : []),
        button('Remove', 'removeLink', link),
      );
    });
  return [heading, ...rows];
}
