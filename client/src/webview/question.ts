import type { ReviewStep } from '../../../server/src/lsp/protocol';
import { element } from './elements';

/** A step's decision with a button for each option, for the review mode and the picture alike. */
export function drawQuestion(
  { label, reason, options }: ReviewStep,
  choose: (option: number, click: MouseEvent) => void,
): HTMLElement[] {
  const rows = options.map((option, at) => {
    const row = element(
      'button',
      'option',
      element('kbd', '', at ? `${at + 1}` : 'Enter'),
      element('bdi', '', option.label),
      element('small', 'share', option.share),
      element('small', 'meaning', option.meaning),
    );
    // The second of a double click would answer whatever has come up in between.
    row.onclick = (click) => click.detail < 2 && choose(at, click);
    return row;
  });
  return [element('h1', '', label), element('p', 'reason', reason), ...rows];
}

export function drawContext({ context }: ReviewStep): HTMLElement[] {
  return context.map((sentence) => quote(sentence, 'context', element('small', '', `${sentence.label} `)));
}

export function quote({ words }: ReviewStep['context'][number], className: string, ...lead: Node[]): HTMLElement {
  const parts = words.flatMap(({ text, isMarked }) => [isMarked ? element('mark', '', text) : text, ' ']);
  return Object.assign(element('p', className, ...lead, ...parts), { dir: 'auto' });
}

/** Digits go by the key's place, since many layouts have letters there. */
export function optionOfDigit({ code }: KeyboardEvent): number | undefined {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit) - 1;
}
