import type { FromPage, ToPage } from '../../document-view/messages';
import { drawDetails } from './details';
import { element } from '../elements';
import { drawText } from './text';
import { drawTimeline } from './timeline';

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const HINT = 'Click a marked word or a row to see its links. A broken line is a draft, and a wavy one an unsure draft.';

const editor = acquireVsCodeApi();
const part = (id: string): HTMLElement => document.getElementById(id)!;
let shown: ToPage | undefined;
let selected: string | undefined;

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  const { view } = (shown = data);
  const { before, after, sentences } = view;
  const range = `Sentences ${before + 1} to ${before + sentences.length} of ${before + sentences.length + after}.`;
  const empty = view.links.length ? '' : 'There are no document relations here yet. UMR: Draft Document drafts them.';
  part('notice').textContent = [before + after ? `${range} The view follows the cursor.` : '', empty].join(' ').trim();
  part('text').replaceChildren(...drawText(view));
  part('timeline').replaceChildren(...drawTimeline(view));
  showSelection();
});

document.addEventListener('click', ({ target }) => {
  const variable = (target as Element).closest<HTMLElement>('[data-variable]')?.dataset.variable;
  const node = shown?.view.nodes.find((each) => each.variable === variable);
  if (!node) return;
  selected = variable;
  editor.postMessage({ kind: 'reveal', stamp: shown!.stamp, position: node.position });
  showSelection();
  for (const each of document.querySelectorAll('main .selected')) each.scrollIntoView({ block: 'nearest' });
});

editor.postMessage({ kind: 'ready' });

function showSelection(): void {
  const { view, stamp } = shown!;
  const node = view.nodes.find(({ variable }) => variable === selected);
  const anchors = new Set(
    view.links.flatMap(({ group, source, target }) => (group === ':temporal' && target === selected ? source : [])),
  );
  part('details').replaceChildren(
    ...(node
      ? drawDetails(view, node, (kind, position) => editor.postMessage({ kind, stamp, position }))
      : [element('p', 'label', HINT)]),
  );
  for (const { classList, dataset } of document.querySelectorAll<HTMLElement>('main [data-variable]')) {
    classList.toggle('selected', dataset.variable === node?.variable);
    classList.toggle(
      'related',
      (node?.chain !== undefined && dataset.chain === String(node.chain)) || anchors.has(dataset.variable!),
    );
  }
}
