import {
  idOf,
  type Difference,
  type FromPage,
  type PairedSentence,
  type Row,
  type ToPage,
} from '../../comparison/messages';
import { element } from '../elements';

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const SIDES = ['a', 'b'];
/** Deeper nodes would leave no room for their text. */
const MOST_INDENTS = 8;

const editor = acquireVsCodeApi();
const main = document.querySelector('main')!;

window.addEventListener('message', ({ data: { names, comparison } }: MessageEvent<ToPage>) => {
  const { scores, warnings, sentences, differing, total } = comparison;
  const order = differing > sentences.length ? `The worst ${sentences.length} are shown.` : 'The worst come first.';
  main.replaceChildren(
    element('header', 'pair', ...names.map((name, side) => element('strong', SIDES[side]!, `${'AB'[side]}: ${name}`))),
    scoreTable(scores),
    ...warnings.map((warning) => element('p', 'warning', warning)),
    element('p', '', `${differing} of ${total} sentences differ. ${differing > 1 ? order : ''}`),
    ...sentences.map(drawSentence),
  );
});
editor.postMessage({ kind: 'ready' });

function scoreTable(scores: ToPage['comparison']['scores']): HTMLElement {
  const rows = scores.map(([title, score]) => {
    const cells =
      score.f1 === null
        ? [Object.assign(element('td', '', `absent from ${score.absentFrom}`), { colSpan: 3 })]
        : [score.f1, score.precision, score.recall].map((share) => element('td', '', share.toFixed(3)));
    return element('tr', '', element('th', '', title), ...cells);
  });
  const titles = ['', 'F1', 'Precision', 'Recall'].map((title) => element('td', '', title));
  return element('table', '', element('tr', 'faint', ...titles), ...rows);
}

function drawSentence(sentence: PairedSentence): HTMLElement {
  const { label, f1, texts, rows } = sentence;
  const quoted = (text: string | undefined): HTMLElement =>
    Object.assign(element('p', 'text', text ?? 'This file lacks the sentence.'), { dir: 'auto' });
  return element(
    'section',
    '',
    element('h2', '', `Sentence ${label} `, element('span', 'faint', `Smatch ${f1.toFixed(3)}`)),
    texts[0] === texts[1] ? quoted(texts[0]) : element('div', 'pair', ...texts.map(quoted)),
    ...rows.flatMap((row) => [
      row.nodes.some(Boolean)
        ? link(idOf(sentence, row), 'nodes', row.nodes.map(drawNode))
        : element('h3', 'faint', 'Document graph'),
      ...row.differences.map((each) => link(idOf(sentence, row, each), 'difference', drawDifference(row, each))),
    ]),
  );
}

function link(id: string, className: string, cells: readonly HTMLElement[]): HTMLElement {
  const button = element('button', `pair ${className}`, ...cells);
  button.onclick = () => editor.postMessage({ kind: 'reveal', id });
  return button;
}

function drawNode(node: Row['nodes'][number]): HTMLElement {
  if (!node) return element('span', 'absent');
  const { role, variable, concept, words, rest } = node;
  const parts = [
    element('span', 'faint', role),
    element('strong', '', `${variable} / ${concept}`),
    element('bdi', 'words', words),
    element('span', 'faint', rest),
  ];
  return indented(element('span', '', ...parts.flatMap((part) => [part, ' '])), node.depth);
}

function drawDifference({ nodes }: Row, { texts }: Difference): HTMLElement[] {
  return texts.map((text, side) =>
    indented(element('span', '', text ? element('mark', SIDES[side]!, text) : ''), (nodes[side]?.depth ?? -1) + 1),
  );
}

function indented(cell: HTMLElement, depth: number): HTMLElement {
  cell.style.setProperty('--depth', String(Math.min(depth, MOST_INDENTS)));
  return cell;
}
