import type { ViewNode } from '../../document-view/messages';
import { element } from '../elements';

/** The golden angle keeps the colours of neighbouring chains far apart, however many there are. */
const HUE_STEP = 137.5;
const FIRST_HUE = 210;

/** A button that selects a node. It has the colour of the node's chain. */
export function nodeButton(node: ViewNode, className: string, ...children: (Node | string)[]): HTMLButtonElement {
  const button = element('button', className, ...children);
  button.title = node.label;
  button.dataset.variable = node.variable;
  if (node.chain !== undefined) {
    button.dataset.chain = String(node.chain);
    button.style.setProperty('--hue', String((FIRST_HUE + node.chain * HUE_STEP) % 360));
  }
  return button;
}
