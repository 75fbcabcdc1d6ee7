import type { ReviewStep } from '../../../../server/src/lsp/protocol';
import { drawContext, drawQuestion, optionOfDigit } from '../question';

const GAP = 6;

/** The options of a doubt, in a popover by its mark. The browser closes it on Escape, or a click outside. */
export class Options {
  private key: string | undefined;
  private mark = new DOMRect();

  constructor(private readonly popover: HTMLElement) {
    popover.onkeydown = (event) => {
      const option = event.ctrlKey || event.metaKey || event.altKey ? undefined : optionOfDigit(event);
      // An Enter that opened the options, and is still held, must not take the first.
      if (event.repeat) event.preventDefault();
      else if (option !== undefined) popover.querySelectorAll('button')[option]?.click();
    };
  }

  /** The options come later, from the server. */
  expect(key: string, mark: Element): void {
    this.key = key;
    this.mark = mark.getBoundingClientRect();
  }

  show(step: ReviewStep, choose: (option: number) => void): void {
    if (step.key !== this.key) return;
    const { popover, mark } = this;
    const question = drawQuestion(step, (option) => {
      this.close();
      choose(option);
    });
    popover.replaceChildren(...drawContext(step), ...question);
    popover.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = popover;
    const fitsBelow = mark.bottom + GAP + height <= innerHeight;
    popover.style.left = `${Math.max(GAP, Math.min(mark.left, innerWidth - width - GAP))}px`;
    popover.style.top = `${fitsBelow ? mark.bottom + GAP : Math.max(GAP, mark.top - GAP - height)}px`;
    popover.querySelector('button')?.focus();
  }

  close(): void {
    this.key = undefined;
    this.popover.togglePopover(false);
  }
}
