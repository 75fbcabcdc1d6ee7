import type { FromPage, Reply, ToPage } from '../../review-mode/messages';
import { element } from '../document/elements';

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

/** A key that comes sooner than this after a decision appears was pressed before it could be seen. */
const REACTION_MILLISECONDS = 300;

const editor = acquireVsCodeApi();
const main = document.querySelector('main')!;
const part = (id: string): HTMLElement => document.getElementById(id)!;
let shown: ToPage | undefined;
let seenAt = Infinity;

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  wait();
  draw((shown = data));
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (shown !== data) return;
      seenAt = performance.now();
      main.ariaBusy = 'false';
    }, REACTION_MILLISECONDS),
  );
});

document.addEventListener('keydown', (event) => {
  const isCommand = event.ctrlKey || event.metaKey;
  // The editor's own Save would be for this page.
  if (isCommand && !event.altKey && !event.shiftKey && isLetter(event, 's')) editor.postMessage({ kind: 'save' });
  if (isCommand || event.altKey) return;
  const reply = event.key === 'Escape' ? 'leave' : replyOf(event);
  if (reply === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  if (reply === 'leave') editor.postMessage({ kind: 'leave' });
  else if (!event.repeat) send(reply, event);
});

part('options').addEventListener('click', (event) => {
  const row = (event.target as Element).closest('li');
  if (row && event.detail < 2) send(row.value - 1, event);
});

main.focus();
editor.postMessage({ kind: 'ready' });

/** Where the layout is not Latin, a letter goes by its key's place. */
function isLetter({ key, code }: KeyboardEvent, letter: string): boolean {
  return /^\p{sc=Latin}$/u.test(key) ? key.toLowerCase() === letter : code === `Key${letter.toUpperCase()}`;
}

function replyOf(event: KeyboardEvent): Reply | undefined {
  const { key, code } = event;
  if (key === 'Enter') return 0;
  if (code === 'Space') return 'skip';
  if (isLetter(event, 'a')) return 'sentence';
  // Digits go by the key's place, since many layouts have letters there.
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit) - 1;
}

function send(reply: Reply, { timeStamp }: Event): void {
  if (!shown?.step || timeStamp < seenAt) return;
  if (typeof reply === 'number' && reply >= shown.step.options.length) return;
  wait();
  editor.postMessage({ kind: 'reply', turn: shown.turn, reply });
}

function wait(): void {
  seenAt = Infinity;
  main.ariaBusy = 'true';
}

function draw({ step, left }: ToPage): void {
  const end = left ? 'All that is left has been skipped' : 'Nothing is left to review';
  part('progress').textContent = [step?.sentence.label, left && `${left} left`].filter(Boolean).join(' · ');
  part('label').textContent = step?.label ?? end;
  part('reason').textContent = step?.reason ?? 'Escape takes you back to the file.';
  part('sentence').replaceChildren(
    ...(step?.sentence.words ?? []).flatMap(({ text, isMarked }) => [isMarked ? element('mark', '', text) : text, ' ']),
  );
  part('options').replaceChildren(
    ...(step?.options ?? []).map(({ label, share }, at) => {
      const row = element(
        'li',
        '',
        element('kbd', '', at ? `${at + 1}` : 'Enter'),
        element('bdi', '', label),
        element('small', '', share),
      );
      return Object.assign(row, { value: at + 1 });
    }),
  );
}
