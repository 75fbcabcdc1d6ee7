import type { FromPage, Reply, ToPage } from '../../review-mode/messages';
import { element } from '../elements';
import { drawContext, drawQuestion, optionOfDigit, quote } from '../question';

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

/** A key that comes sooner than this after a decision appears was pressed before it could be seen. */
const REACTION_MILLISECONDS = 300;

const editor = acquireVsCodeApi();
const main = document.querySelector('main')!;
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
  return optionOfDigit(event);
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
  const progress = element('p', '', [step?.sentence.label, left && `${left} left`].filter(Boolean).join(' · '));
  progress.id = 'progress';
  const parts = step
    ? [...drawContext(step), quote(step.sentence, 'sentence'), ...drawQuestion(step, send)]
    : [
        element('h1', '', left ? 'All that is left has been skipped' : 'Nothing is left to review'),
        element('p', 'reason', 'Escape takes you back to the file.'),
      ];
  main.replaceChildren(progress, ...parts);
}
